// A horse's name plate shows its backers' faces, its name and any mishap in a row.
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
  write,
} from "../../canvas/pen.ts";
import { type Backer, MOST_FACES } from "../../timeline/picture.ts";
import type { Sign } from "../../timeline/signs.ts";

/** The size of its type, in the units that a plate is drawn in. */
export const EM = 20;

const GREY = "#d5d2c8";
const HEIGHT = 28, FACE = 32, SIGN = 22, GAP = 5, LONGEST_NAME = 230;
const NAME_SIZE = 18.4, TWO_LINE_SIZE = 13.5;

export type Plate = {
  silks: Silks;
  backers: Backer[];
  name: string;
  mishap?: Sign;
  look: "usual" | "leader" | "lamed";
};

/** `paint` has the origin at the middle of the piece's left edge. */
type Piece = { width: number; paint(pen: Pen): void };

const space = (width: number): Piece => ({ width, paint() {} });

/** A name that is too long for one line is written smaller, on the narrowest two that hold it. */
function horseName(name: string): Piece {
  const whole = widthOf(ruler(), name, NAME_SIZE);
  if (whole <= LONGEST_NAME) {
    return { width: whole, paint: (pen) => write(pen, name, whole / 2, 0, NAME_SIZE) };
  }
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

const signOf = (sign: Sign): Piece => ({
  width: SIGN,
  paint: (pen) =>
    at(pen, 0, -SIGN / 2, SIGN / 20, () => {
      for (const [fill, d] of Object.entries(sign)) shape(pen, d, fill, 1.2);
    }),
});

const portrait = ({ look }: Backer): Piece => ({
  width: FACE,
  paint: (pen) => at(pen, FACE / 2, 0, FACE / 100, () => paintShapes(pen, faceShapes(look))),
});

function piecesOf({ backers, name, mishap }: Plate): Piece[] {
  const faces = backers.slice(0, MOST_FACES);
  return [
    ...faces.flatMap((backer, i) => [space(i ? -2 * faces.length : 0), portrait(backer)]),
    space(faces.length ? GAP : 2 * GAP),
    horseName(name),
    ...mishap ? [space(GAP), signOf(mishap)] : [],
    space(12),
  ];
}

/** The origin is the middle of the plate's left edge. `width` is in pixels. */
export function plateSprite(
  plate: Plate,
  scale: number,
): Sprite & { width: number } {
  const pieces = piecesOf(plate), width = pieces.reduce((sum, piece) => sum + piece.width, 0);
  const outline = rounded(0.7, 0.7 - HEIGHT / 2, width - 1.4, HEIGHT - 1.4, HEIGHT / 2 - 0.7);
  const fill = { usual: PAPER, leader: GOLD, lamed: GREY }[plate.look];
  const bounds: Bounds = [-2, -18, width + 4, 36];
  const sprite = makeSprite(bounds, scale, (pen) => {
    shape(pen, outline, fill);
    at(pen, 0, 0, 1, () => {
      pen.clip(new Path2D(outline));
      box(pen, width - 7.4, -HEIGHT / 2, 8, HEIGHT, plate.silks[0]);
    });
    line(pen, outline, INK, Math.max(1.4, 1 / scale));
    for (const piece of pieces) {
      piece.paint(pen);
      pen.translate(piece.width, 0);
    }
  });
  return { ...sprite, width: width * scale };
}
