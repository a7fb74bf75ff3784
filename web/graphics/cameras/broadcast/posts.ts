// This module draws the starting stalls, the lap signs and the winning post.
import { noise, ramp, wave, wrap } from "../../../core/curves.ts";
import { INK } from "../../art/anatomy.ts";
import { rankOf } from "../../canvas/action.ts";
import {
  box,
  GOLD,
  line,
  oval,
  PAPER,
  type Pen,
  RED,
  shape,
  stamp,
  TRICOLOUR,
  write,
} from "../../canvas/pen.ts";
import { PLACES } from "../../places/places.ts";
import { elapsed, finishOf } from "../../timeline/picture.ts";
import { patchOf } from "./course.ts";
import type { Frame, Ground } from "./frame.ts";
import { squaresIn, xOf, yOf } from "./layout.ts";
import { LEVELS } from "./stage.ts";

/** Returns the squares that begin a lap or end the race, if their posts are near enough to show. */
const linesIn = ({ view, picture }: Frame) =>
  squaresIn({ ...view, width: view.width + 3 * view.square }).filter((at) =>
    at > 0 && at <= finishOf(picture) && at % picture.board.squares === 0
  );

export function drawLines(frame: Ground): void {
  const { pen, view } = frame, { lanes } = view;
  const rows = lanes * Math.ceil(frame.layout.lane / frame.layout.square * 4.5);
  for (const square of linesIn(frame)) {
    const finish = square === finishOf(frame.picture), from = square - 0.5;
    shape(pen, patchOf(view, from, from + (finish ? 0.6 : 0.1), 0, lanes), PAPER);
    for (let cell = 0; finish && cell < rows * 3; cell += 2) {
      const left = from + cell % 3 * 0.2, row = Math.floor(cell / 3);
      shape(
        pen,
        patchOf(view, left, left + 0.2, row * lanes / rows, (row + 1) * lanes / rows),
        INK,
      );
    }
  }
}

function paintWinningPost(pen: Pen, grand: boolean): void {
  for (const side of [-1, 1]) {
    line(pen, `M0-30L${side * 62}-128`, INK, 3);
    for (let cell = 0; cell < 12; cell++) {
      const column = cell % 4, row = Math.floor(cell / 4);
      const fill = grand ? TRICOLOUR[Math.floor(cell / 4)] : (column + row) % 2 ? PAPER : INK;
      const [across, down] = grand ? [row * 13.3, column * 7.5] : [column * 10, row * 10];
      const [wide, high] = grand ? [13.3, 7.9] : [10, 10];
      const x = side * (61 + across - down * 0.63), y = -126 + down + across * 0.3;
      shape(
        pen,
        `M${x} ${y}l${side * wide} ${wide * 0.3}l${-side * high * 0.63} ${high}l${-side * wide} ${
          -wide * 0.3
        }z`,
        fill,
      );
    }
  }
  shape(pen, "M-6 0V-120H6V0z", PAPER, 2);
  for (let y = -12; y > -110; y -= 24) shape(pen, `M-5 ${y}l10-6v-11l-10 6z`, grand ? GOLD : RED);
  for (let leaf = 0; grand && leaf < 22; leaf++) {
    const turn = leaf / 22, x = 38 * wave(turn), y = -140 + 38 * wave(turn + 0.25);
    shape(pen, oval(x, y, 9), leaf % 2 ? "#2f8a3c" : "#54ad4c", 1.3);
    if (leaf % 2) shape(pen, oval(x, y, 3.5), leaf % 4 === 1 ? PAPER : GOLD);
  }
  shape(pen, oval(0, -140, 32), grand ? GOLD : RED, 2);
  shape(pen, oval(0, -140, 20), grand ? RED : PAPER, 2);
  if (grand) {
    shape(pen, "M-9-152h18v3h5q0 10-8 11l-4 3v4h5v4h-14v-4h5v-4l-4-3q-8-1-8-11h5z", GOLD, 1);
  }
  shape(pen, "M-34 2v-14h68v14z", PAPER, 2);
  for (let i = -3; i <= 3; i++) {
    shape(pen, oval(i * 10, -16 - 3 * noise(i), 7), "#2f8a3c", 1.2);
    shape(pen, oval(i * 10, -18 - 4 * noise(i), 3.2), i % 2 ? GOLD : RED);
  }
}

export function drawPosts(frame: Ground): void {
  const { pen, view, picture, sprites } = frame;
  const scale = Math.min(view.horizon / 270, view.square / 70);
  for (const square of linesIn(frame)) {
    const lap = `${square / picture.board.squares + 1}/${picture.laps}`;
    const sprite = square === finishOf(picture)
      ? sprites.get(
        "post",
        [-108, -192, 216, 198],
        scale,
        (pen) => paintWinningPost(pen, picture.grand),
      )
      : sprites.get(lap, [-44, -132, 88, 136], scale, (pen) => {
        shape(pen, "M-4 0V-80h8V0z", PAPER, 2);
        shape(pen, oval(0, -92, 36), PAPER, 2);
        shape(pen, oval(0, -92, 31), PLACES[picture.scenery].livery.panel);
        write(pen, lap, 0, -92, 29, PAPER);
      });
    stamp(pen, sprite, xOf(view, square - 0.4, 0), view.horizon);
  }
}

/**
 * Shows the side of a stall, on the line between two lanes, with the door of the lane beyond it.
 */
export function showStall(frame: Frame, depth: number): void {
  const { stage, view, picture, sprites, now } = frame, { openedAt, atGate } = picture;
  const x = xOf(view, 0, depth), deep = view.lane / view.unit, slant = deep * view.slant;
  if (x < -70 * view.unit || x > view.width + 70 * view.unit) return;
  const opening = openedAt === null ? 1 : elapsed(picture, openedAt, openedAt + 0.3, now);
  const open = atGate ? 0 : ramp(opening, 0, 1), door = depth > 0;
  const bounds: [number, number, number, number] = [
    -44 - slant,
    -46 - deep,
    116 + slant,
    52 + deep,
  ];
  const sprite = sprites.get(`stall ${depth}`, bounds, frame.detail, (pen) => {
    const { livery } = PLACES[picture.scenery];
    if (door) {
      const [across, down] = [-slant * (1 - open) + 26 * open, -deep * (1 - open)];
      const bars = [0.33, 0.66].map((t) => `M${38 + across * t} ${down * t - 8}v-26`).join("");
      const d = `M38-8l${across} ${down}v-26L38-34z${bars}`;
      line(pen, d, INK, 3.6);
      line(pen, d, livery.post, 2);
    }
    shape(pen, "M-38-6h76v-13h-76z", livery.panel, 1);
    line(pen, "M-34-12.5h68", GOLD, 1.4);
    for (const post of [-40, 36]) {
      shape(pen, `M${post} 0v-37h4v37z`, livery.post, 1);
      shape(pen, oval(post + 2, -39, 3), GOLD, 1);
    }
  }, `${open}`);
  stage.show(sprite, LEVELS.lanes + 2 * depth, x, yOf(view, depth), view.unit);
}

/** Paper in the winner's colours bursts from the post as it crosses the line. */
export function showConfetti({ stage, sprites, view, picture, silks, now }: Frame): void {
  const { move } = picture;
  if (move?.status !== "finished" || rankOf(picture, move.horse) > 1) return;
  const time = elapsed(picture, move.arrive, move.end, now);
  if (time === 0 || time === 1) return;
  const colours = [silks[move.horse][0], GOLD, ...(picture.grand ? TRICOLOUR : [PAPER])];
  const x = xOf(view, finishOf(picture) + 1, view.lanes / 2), burst = 1 - (1 - time) ** 5;
  const size = view.height / 38 * ramp(time, 1, 0.8);
  const sprite = sprites.get("confetti", [0, 0, view.width, view.height], 1, (pen) => {
    for (let i = 0; i < 130; i++) {
      const across = (noise(i) - 0.5) * view.width * 0.9 * burst + size * wave(time * 2 + i / 9);
      const down = view.height * (0.5 - (noise(i + 0.3) * 0.9 - 0.25) * burst + 0.4 * time * time);
      const tumble = 0.2 + Math.abs(wave(time * 3 + noise(i + 0.6)));
      box(pen, x + across, down, size * 0.8, size * tumble * 0.7, colours[wrap(i, colours.length)]);
    }
  }, `${time}`);
  stage.show(sprite, LEVELS.top, 0, 0);
}
