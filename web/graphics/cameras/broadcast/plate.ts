// A horse's name plate shows its backers, its name and its signs in a row.
import { wrapped } from "../../../core/lines.ts";
import { INK, type Silks } from "../../art/anatomy.ts";
import { faceShapes } from "../../art/Face.tsx";
import { widthOf } from "../../canvas/lettering.ts";
import {
  at,
  type Bounds,
  box,
  GOLD,
  line,
  makeSprite,
  paintShapes,
  PAPER,
  type Pen,
  rounded,
  ruler,
  shape,
  type Sprite,
  type Sprites,
  stamp,
  write,
} from "../../canvas/pen.ts";
import { type Backing, backingOf } from "../../timeline/backing.ts";
import type { Backer } from "../../timeline/picture.ts";
import { DIE, OWL, type Sign } from "../../timeline/signs.ts";

/** The size of its type, in the units that a plate is drawn in. */
export const EM = 20;

const NIGHT = "#0f3320", GREY = "#d5d2c8", STAKE = "#8c1a1f";
const HEIGHT = 28, FACE = 32, SIGN = 22, GAP = 5, LONGEST_NAME = 230;
const NAME_SIZE = 18.4, TWO_LINE_SIZE = 13.5;

export type Plate = {
  silks: Silks;
  backers: Backer[];
  /** The name is empty where there is no room for it. */
  name: string;
  signs: Sign[];
  look: "usual" | "active" | "lamed";
  /** The number is shown for a horse that is out of shot, or hidden by its own plate. */
  number?: number;
  /** For a horse that is out of shot, this gives its side and its distance in words. */
  away?: { side: number; words: string };
};

/** `paint` has the origin at the middle of the piece's left edge. */
type Piece = { width: number; paint(pen: Pen, sprites: Sprites): void };

const space = (width: number): Piece => ({ width, paint() {} });

function text(words: string, fill: string, size = EM): Piece {
  const width = widthOf(ruler(), words, size);
  return { width, paint: (pen) => write(pen, words, width / 2, 0, size, fill) };
}

/** A name that is too long for one line is written smaller, on the narrowest two that hold it. */
function horseName(name: string): Piece {
  const whole = text(name, INK, NAME_SIZE);
  if (whole.width <= LONGEST_NAME) return whole;
  const measure = (part: string) => widthOf(ruler(), part, TWO_LINE_SIZE);
  let width = Math.min(LONGEST_NAME, Math.max(...name.split(" ").map(measure)));
  while (wrapped(name, width, measure).length > 2) width += GAP;
  const lines = wrapped(name, width, measure);
  const y = (at: number) => (at - (lines.length - 1) / 2) * TWO_LINE_SIZE * 0.92;
  return {
    width,
    paint: (pen) => lines.forEach((it, at) => write(pen, it, width / 2, y(at), TWO_LINE_SIZE, INK)),
  };
}

function paintSign(pen: Pen, sign: Sign, x: number, y: number): void {
  at(pen, x, y, SIGN / 20, () => {
    for (const [fill, d] of Object.entries(sign)) shape(pen, d, fill, 1.2);
  });
}

/** A plate is painted again whenever its gap changes, so each face is kept as a sprite. */
const portrait = ({ look, owl, throwing }: Backer): Piece => ({
  width: FACE + 1,
  paint(pen, sprites) {
    const { a: scale, e: x, f: y } = pen.getTransform(), size = scale * FACE / 100;
    const paint = (pen: Pen) => paintShapes(pen, faceShapes(look));
    const face = sprites.get(`face ${look.face} ${look.bot}`, [-52, -52, 104, 104], size, paint);
    at(pen, 0, 0, 1, () => {
      pen.resetTransform();
      stamp(pen, face, x + 50 * size, y);
    });
    if (owl) paintSign(pen, OWL, -11, -25);
    if (throwing) paintSign(pen, DIE, -11, 0);
  },
});

const othersTag = (others: number): Piece => ({
  width: 2,
  paint(pen) {
    shape(pen, rounded(-20, 2, 21, 16, 8), INK);
    write(pen, `+${others}`, -9.5, 10, 13, PAPER);
  },
});

function backing({ shown, total, others }: Backing, fill: string): Piece[] {
  const stake = (chips: number) => text(`${chips || ""}`, fill);
  if (total === undefined) {
    const room = ({ throwing }: Backer) => throwing ? 10 : 2;
    return shown.flatMap((
      backer,
      i,
    ) => [space(i ? room(backer) : -2), portrait(backer), stake(backer.stake)]);
  }
  const huddle = shown.flatMap((backer, i) => [space(i ? -12 : -2), portrait(backer)]);
  return [...huddle, ...others ? [othersTag(others)] : [], stake(total)];
}

function bib(number: number, silk: string): Piece {
  const width = Math.max(30, widthOf(ruler(), `${number}`, EM) + 8);
  return {
    width,
    paint(pen) {
      shape(pen, rounded(-0.7, -15, width + 1.4, 30, 15), silk, 1.4);
      shape(pen, rounded(3.4, -11, width - 6.8, 22, 11), "#fff");
      write(pen, `${number}`, width / 2, 0, EM);
    },
  };
}

const arrow = (side: number): Piece => ({
  width: 9,
  paint: (pen) => shape(pen, `M${4.5 - 4.5 * side} -7l${9 * side} 7l${-9 * side} 7z`, PAPER),
});

function piecesOf({ silks, backers, name, signs, number, away }: Plate): Piece[] {
  const gap = away ? [text(away.words, PAPER), space(away.words ? 3 : 0), arrow(away.side)] : [];
  const groups = [
    away && away.side < 0 ? [space(3), ...[...gap].reverse()] : [],
    number ? [space(away && away.side < 0 ? 0 : -GAP), bib(number, silks[0])] : [],
    backing(backingOf(backers, 3, 4), away ? GOLD : STAKE),
    name ? [space(3), horseName(name), space(3)] : [],
    ...signs.map((
      sign,
    ): Piece[] => [{ width: SIGN, paint: (pen) => paintSign(pen, sign, 0, -11) }]),
    away && away.side > 0 ? gap : [],
  ].filter((group) => group.length);
  return [...groups.flatMap((group) => [space(GAP), ...group]), space(away ? 11 : 8)];
}

/** The origin is the middle of the plate's left edge. `width` is in pixels. */
export function plateSprite(
  plate: Plate,
  scale: number,
  sprites: Sprites,
): Sprite & { width: number } {
  const pieces = piecesOf(plate), width = pieces.reduce((sum, piece) => sum + piece.width, 0);
  const outline = rounded(0.7, 0.7 - HEIGHT / 2, width - 1.4, HEIGHT - 1.4, HEIGHT / 2 - 0.7);
  const fill = plate.away ? NIGHT : { usual: PAPER, active: GOLD, lamed: GREY }[plate.look];
  const bounds: Bounds = [-10, -26, width + 12, 50];
  const sprite = makeSprite(bounds, scale, (pen) => {
    shape(pen, outline, fill);
    at(pen, 0, 0, 1, () => {
      pen.clip(new Path2D(outline));
      box(pen, width - 7.4, -HEIGHT / 2, 8, HEIGHT, plate.silks[0]);
    });
    line(pen, outline, INK, Math.max(1.4, 1 / scale));
    for (const piece of pieces) {
      piece.paint(pen, sprites);
      pen.translate(piece.width, 0);
    }
  });
  return { ...sprite, width: width * scale };
}
