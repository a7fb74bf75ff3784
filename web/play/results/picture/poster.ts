// This draws the picture of an evening: the podium, then the standings and the best moment.
import { noise } from "../../../core/curves.ts";
import { range } from "../../../core/range.ts";
import { partsOf, stanceOf } from "../../../graphics/art/anatomy.ts";
import { faceShapes } from "../../../graphics/art/Face.tsx";
import { gallop } from "../../../graphics/art/poses.ts";
import { INK } from "../../../graphics/art/Shapes.tsx";
import { designOf, JERSEY, silksOf } from "../../../graphics/art/silks.tsx";
import {
  at,
  box,
  GOLD,
  line,
  newPen,
  oval,
  paintParts,
  paintShapes,
  PAPER,
  type Pen,
  RED,
  shape,
  write,
} from "../../../graphics/canvas/pen.ts";
import type { NewSeat } from "../../../wire.d.ts";
import type { SceneryName } from "../../../graphics/board/sceneryOf.ts";
import { paintBackdrop } from "../Panorama.tsx";
import { fits, isolated, letter } from "./lettering.ts";

export type Sitter = {
  name: string;
  face: number;
  bot?: NewSeat["bot"];
  silks?: number;
  place: number;
  chips: string;
};

export type Poster = {
  club: string;
  date: string;
  scenery: SceneryName;
  /** The first headline that fits is used. */
  headlines: string[];
  /** The players are in order, best first. */
  players: Sitter[];
  moment?: { title: string; name: string; words: string; who?: Sitter; horse?: number };
};

const WIDTH = 1080, MIDDLE = WIDTH / 2, MARGIN = 44, SCENE = 860, ROW = 84, MOMENT = 210, FOOT = 96;
const NIGHT = "#0f3320", CREAM = "#fbf5e4", WINE = "#6d1014";
const METALS = [GOLD, "#d5dce4", "#e3a268"];
const STEP_HEIGHTS = [220, 178, 142], STEP_WIDTH = 330;

function card(x: number, y: number, width: number, height: number, r = 22): string {
  const across = width - 2 * r, down = height - 2 * r;
  return `M${x + r} ${y}h${across}q${r} 0 ${r} ${r}v${down}q0 ${r} ${-r} ${r}h${-across}` +
    `q${-r} 0 ${-r} ${-r}v${-down}q0 ${-r} ${r} ${-r}z`;
}

function paintJersey(pen: Pen, design: number): void {
  const [colour, trim, pattern] = designOf(design);
  line(pen, JERSEY, PAPER, 6);
  shape(pen, JERSEY, colour);
  pen.save();
  pen.clip(new Path2D(JERSEY));
  shape(pen, pattern, trim);
  pen.restore();
  line(pen, JERSEY, INK, 1.6);
}

/** `size` is the face's width. */
function paintSitter(pen: Pen, who: Sitter, x: number, y: number, size: number, happy = true) {
  at(pen, x, y, size / 100, () => {
    paintShapes(pen, faceShapes(who, happy ? "happy" : undefined));
    const { silks } = who;
    if (silks !== undefined) at(pen, 20, 14, 0.9, () => paintJersey(pen, silks));
  });
}

function paintConfetti(pen: Pen): void {
  const colours = [GOLD, RED, PAPER, "#3d8bff", "#35c46a", "#ff9ec6"];
  for (const n of range(70)) {
    at(pen, n * 0.618 % 1 * WIDTH, 110 + noise(n) * 640, 0.7 + noise(n + 90) * 0.6, () => {
      pen.rotate(noise(n + 200) * Math.PI);
      box(pen, -9, -5, 18, 10, colours[n % colours.length]);
    });
  }
}

/** Those who share a place share its step, in rows from the step upwards. */
function paintStep(pen: Pen, group: Sitter[], x: number, width: number): void {
  const { place } = group[0], height = STEP_HEIGHTS[place - 1], top = SCENE - height;
  const across = Math.min(group.length, Math.ceil(Math.sqrt(group.length * width / 290)));
  const rows = Math.ceil(group.length / across);
  const size = Math.min(place === 1 ? 300 : 230, (width - 10) / across, 330 / rows);
  if (place === 1 && group.length === 1) {
    shape(pen, oval(x, top - size / 2, size / 2 + 10), GOLD, 4);
  }
  group.forEach((who, n) => {
    const row = Math.floor(n / across), inRow = Math.min(across, group.length - row * across);
    paintSitter(
      pen,
      who,
      x + (n % across - (inRow - 1) / 2) * size,
      top - (row + 0.5) * size,
      size,
    );
  });
  shape(pen, card(x - width / 2, top, width, height + 40, 16), METALS[place - 1], 5);
  box(pen, x - width / 2 + 12, top + 9, width - 24, 9, "#ffffff70");
  const names = group.map((who) => isolated(who.name)).join(" · ");
  const style = { size: place === 1 ? 54 : 44, width: width - 30 };
  const named = group.length === 1 || fits(pen, names, style);
  const room = named ? height - 68 : height;
  write(pen, String(place), x, top + room / 2 + 8, Math.min(130, room * 0.75), WINE);
  if (named) letter(pen, names, x, SCENE - 44, style);
}

function paintPodium(pen: Pen, players: Sitter[]): void {
  const groups = [2, 1, 3].map((place) => players.filter((who) => who.place === place))
    .filter((group) => group.length);
  // A tie leaves a step empty, and its width goes to the step that is shared.
  const shares = groups.map((group) => Math.min(group.length, 4 - groups.length));
  let left = MIDDLE - STEP_WIDTH * shares.reduce((sum, share) => sum + share, 0) / 2;
  const widen = Math.min(1, (WIDTH - 2 * MARGIN) / (2 * (MIDDLE - left)));
  left = MIDDLE - (MIDDLE - left) * widen;
  groups.forEach((group, n) => {
    const width = STEP_WIDTH * shares[n] * widen;
    paintStep(pen, group, left + width / 2, width);
    left += width;
  });
}

function paintHeading(pen: Pen, { club, date, headlines }: Poster): void {
  box(pen, 0, 0, WIDTH, 96, NIGHT);
  box(pen, 0, 96, WIDTH, 6, PAPER);
  letter(pen, club, MARGIN, 48, { size: 46, width: 600, fill: PAPER, align: "left" });
  letter(pen, date, WIDTH - MARGIN, 48, { size: 34, width: 360, fill: GOLD, align: "right" });
  shape(pen, `M${MARGIN} 146h992l-44 62 44 62H${MARGIN}l44-62z`, RED, 5);
  const style = { size: 84, width: 860, fill: PAPER };
  letter(
    pen,
    headlines.find((it) => fits(pen, it, style)) ?? headlines.at(-1)!,
    MIDDLE,
    206,
    style,
  );
}

function paintRow(pen: Pen, who: Sitter, x: number, y: number, width: number): void {
  shape(pen, card(x, y + 5, width, ROW - 10, 18), who.place === 1 ? "#ffe27a" : "#f1e6c6");
  const middle = y + ROW / 2;
  if (who.place <= METALS.length) shape(pen, oval(x + 38, middle, 24), METALS[who.place - 1], 2.5);
  write(pen, String(who.place), x + 38, middle, 32);
  paintSitter(pen, who, x + 106, middle, 68, who.place <= METALS.length);
  const size = width > MIDDLE ? 44 : 36, chips = size * 2.6;
  letter(pen, who.name, x + 156, middle, { size, width: width - 184 - chips, align: "left" });
  letter(pen, who.chips, x + width - 20, middle, { size, width: chips, align: "right" });
}

function paintMoment(pen: Pen, moment: NonNullable<Poster["moment"]>, top: number): void {
  const { title, name, words, who, horse } = moment, middle = top + (MOMENT - 20) / 2;
  shape(pen, card(MARGIN, top, WIDTH - 2 * MARGIN, MOMENT - 20), "#d9edc8", 4);
  if (who) paintSitter(pen, who, MARGIN + 96, middle, 148);
  if (horse !== undefined) {
    at(pen, WIDTH - MARGIN - 112, middle + 72, 1.55, () => {
      const pose = gallop(0.1);
      pen.transform(...stanceOf(pose));
      paintParts(pen, partsOf(horse, silksOf(horse), pose));
    });
  }
  const x = MARGIN + (who ? 196 : 36), align = "left";
  const width = WIDTH - MARGIN - x - (horse === undefined ? 24 : 216);
  letter(pen, title, x, middle - 56, { size: 30, width, align, fill: "#a81d24" });
  letter(pen, name, x, middle - 4, { size: 54, width, align });
  letter(pen, words, x, middle + 52, { size: 36, width, align });
}

export function paintPoster(poster: Poster): Pen["canvas"] {
  const { players, moment } = poster;
  const columns = players.length > 4 ? 2 : 1, rows = Math.ceil(players.length / columns);
  const below = SCENE + 34 + rows * ROW + 22, height = below + (moment ? MOMENT + 6 : 0) + FOOT;
  const pen = newPen(WIDTH, height);
  at(pen, MIDDLE, 555, 1.5, () => paintBackdrop(pen, poster.scenery, "day"));
  paintConfetti(pen);
  paintHeading(pen, poster);
  paintPodium(pen, players);
  box(pen, 0, SCENE, WIDTH, height, CREAM);
  box(pen, 0, SCENE, WIDTH, 6, INK);
  const gap = 16, width = (WIDTH - 2 * MARGIN + gap) / columns - gap;
  players.forEach((who, n) => {
    const x = MARGIN + Math.floor(n / rows) * (width + gap);
    paintRow(pen, who, x, SCENE + 34 + n % rows * ROW, width);
  });
  if (moment) paintMoment(pen, moment, below);
  box(pen, 0, height - FOOT, WIDTH, FOOT, NIGHT);
  write(pen, "Galoppo", MIDDLE, height - FOOT / 2 - 4, 50, GOLD);
  return pen.canvas;
}
