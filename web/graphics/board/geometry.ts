// This module works out where a board's squares lie, both for the screen and for paper.
import { range, sum } from "../../core/range.ts";
import type { Course, Layout } from "../../wire.d.ts";
import {
  closest,
  cornered,
  distance,
  gaps,
  joined,
  nearest,
  type Point,
  rounded,
  spread,
  turned,
} from "./loops.ts";

export type Geometry = {
  width: number;
  height: number;
  /** `turf` is a railed track, `tiles` a ring of squares, `spots` a path of discs. */
  style: "turf" | "tiles" | "spots";
  centres: Point[];
  /**
   * The track follows this line from square 0. Every square has the same number of points on it.
   */
  line: Point[];
  breadth: number;
  /** How much room one square has along the track. */
  pitch: number;
  /** This is where the shape leaves room for ornaments. */
  room: "infield" | "middle" | "corners" | null;
  /** The centre of the one double tile that closes a ring with an odd number of squares. */
  double?: Point;
};

type Shape = Layout["shape"];

const LARGEST_AUTOMATIC_OVAL = 64;
/** With more squares than this a single loop leaves them too small, so it is folded into rows. */
export const LARGEST_LOOP = 100;
export const FREEHAND_SIDE = 1000;
const STYLES = {
  auto: "spots",
  oval: "turf",
  snake: "turf",
  ring: "tiles",
  cross: "spots",
} as const;

export function geometryOf({ board, layout }: Course): Geometry {
  if (layout.points.length !== board.squares) return shaped(layout.shape, board.squares);
  return unmoved(layout) ?? freehand(layout);
}

export function namedShape(shape: Shape, count: number): Exclude<Shape, "auto"> {
  if (shape !== "auto") return shape;
  return count <= LARGEST_AUTOMATIC_OVAL ? "oval" : "snake";
}

export function shaped(shape: Shape, count: number): Geometry {
  const named = namedShape(shape, count);
  if (named === "snake" || count > LARGEST_LOOP) return snake(count, STYLES[named]);
  return { oval, ring, cross }[named](count);
}

/** Returns the point that lies `squares` from the start, and the track's direction there. */
export function bearing({ line, centres }: Geometry, squares: number): [at: Point, way: Point] {
  const at = Math.round(squares * line.length / centres.length);
  const [from, here, to] = [-1, 0, 1].map((step) => line.at((at + step) % line.length)!);
  const length = distance(from, to) || 1;
  return [here, [(to[0] - from[0]) / length, (to[1] - from[1]) / length]];
}

/** Returns the direction in which a horse on this square runs, as a unit vector. */
export function heading(geometry: Geometry, square: number): Point {
  return bearing(geometry, square)[1];
}

/** Returns the points per square. It is even, so that one falls halfway between two squares. */
function stepsFor(count: number): number {
  return 2 * Math.max(3, Math.ceil(120 / Math.max(count, 8)));
}

function along(loop: Point[], count: number) {
  const line = spread(loop, count * stepsFor(count));
  return { line, centres: spread(loop, count), pitch: sum(gaps(loop)) / count };
}

function through(centres: Point[], largest: number) {
  const pitch = Math.min(largest, ...gaps(centres));
  return { centres, line: joined(centres, 2), pitch, breadth: pitch };
}

function oval(count: number): Geometry {
  const radius = 215;
  const bend = (x: number, from: number) =>
    range(65).map((step): Point => {
      const angle = from - Math.PI * step / 64;
      return [x + radius * Math.cos(angle), 300 + radius * Math.sin(angle)];
    });
  const loop: Point[] = [
    [550, 300 + radius],
    ...bend(795, Math.PI / 2),
    ...bend(305, -Math.PI / 2),
  ];
  const path = along(loop, count);
  return { width: 1100, height: 600, style: "turf", breadth: 124, room: "infield", ...path };
}

function snake(count: number, style: Geometry["style"]): Geometry {
  const [width, height] = [1100, 640];
  const rows = 2 * Math.max(count < 20 ? 1 : 2, Math.round(Math.sqrt(count * 0.45) / 2));
  const gap = height / (rows + 0.3);
  const [left, right] = [gap * 0.65, width - gap * 0.65];
  const y = (row: number) => height - gap * (0.65 + row);
  // The track climbs the board in hairpins, and returns down the left side.
  const corners = range(rows).flatMap((row): Point[] => {
    const near = row === 0 || row === rows - 1 ? left : left + gap;
    return row % 2 ? [[right, y(row)], [near, y(row)]] : [[near, y(row)], [right, y(row)]];
  });
  const frame = { width, height, style, room: null };
  if (style !== "turf") return { ...frame, ...through(cornered(corners, count), gap * 0.8) };
  const start: Point = [Math.min(left + 2 * gap, width / 2), y(0)];
  const loop = [start, ...rounded(turned(corners, 1), gap / 2)];
  return { ...frame, breadth: Math.min(gap * 0.72, 140), ...along(loop, count) };
}

function ring(count: number): Geometry {
  const slots = count + count % 2;
  const tall = Math.floor(slots / 4);
  const wide = slots / 2 - tall;
  const pitch = 700 / (tall + 1.3);
  const [low, right, bottom] = [0.65, wide + 0.65, tall + 0.65].map((tiles) => tiles * pitch);
  const corners: Point[] = [[right, bottom], [low, bottom], [low, low], [right, low]];
  const line = spread(corners, 2 * slots);
  const top = 2 * (wide + tall + Math.floor((wide - 1) / 2));
  const double = count % 2 ? line[top + 1] : undefined;
  if (double) line.splice(top, 3, double);
  const path = { line, centres: line.filter((_, at) => at % 2 === 0), pitch, breadth: pitch };
  return { width: right + low, height: 700, style: "tiles", room: "middle", double, ...path };
}

function cross(count: number): Geometry {
  const corners = range(4).flatMap((arm) => {
    const [cos, sin] = [Math.cos(arm * Math.PI / 2), Math.sin(arm * Math.PI / 2)];
    return [[-60, 300], [-60, 60], [-300, 60]].map((
      [x, y],
    ): Point => [350 + x * cos - y * sin, 350 + x * sin + y * cos]);
  });
  const frame = { width: 700, height: 700, style: "spots", room: "corners" } as const;
  if (count >= corners.length) return { ...frame, ...through(cornered(corners, count), 84) };
  return { ...frame, ...along(corners, count), pitch: 84, breadth: 84 };
}

/** Returns the built-in shape that the points came from, if their frame still has its size. */
function source({ shape, points, size, photo }: Layout): Geometry | undefined {
  if (shape === "auto" || photo) return undefined;
  const base = shaped(shape, points.length);
  return distance(size, [base.width, base.height]) < 1 ? base : undefined;
}

/** Returns the built-in shape, if the points change nothing but its start or direction. */
export function unmoved(layout: Layout): Geometry | undefined {
  const base = source(layout);
  if (!base) return undefined;
  const first = nearest(base.centres, layout.points[0]);
  const steps = base.line.length / base.centres.length;
  return [false, true].map((backwards) => ({
    ...base,
    centres: turned(base.centres, first, backwards),
    line: turned(base.line, first * steps, backwards),
  })).find(({ centres }) => centres.every((centre, at) => distance(centre, layout.points[at]) < 1));
}

function freehand(layout: Layout): Geometry {
  const { points, size, photo } = layout;
  const base = source(layout);
  // A file may use any unit, so it is scaled to the size that strokes and letters are made for.
  const scale = base ? 1 : FREEHAND_SIDE / Math.max(...size);
  const [[width, height], ...centres] = [size, ...points].map((
    [x, y],
  ): Point => [x * scale, y * scale]);
  const style = photo ? "spots" : STYLES[layout.shape];
  const line = joined(centres, stepsFor(centres.length), style === "turf");
  // A track much wider than its squares are long would fold over itself at every kink.
  if (base) return { ...base, centres, line, breadth: Math.min(base.breadth, base.pitch * 1.25) };
  const side = FREEHAND_SIDE;
  // A board that is still being tapped out on a photo may have no gaps to measure yet.
  const typical = gaps(centres).sort((a, b) => a - b)[Math.floor(centres.length / 3)] || side / 16;
  const usual = Math.min(typical, side / (photo ? 14 : 10));
  // Discs shrink, by up to half, so that the two closest do not overlap.
  const fitting = style === "spots" ? Math.max(usual / 2, closest(centres) / 0.94) : usual;
  const pitch = Math.max(side / 200, Math.min(usual, fitting));
  const breadth = style === "turf" ? Math.min(side / 13, Math.max(pitch * 1.3, side / 32)) : pitch;
  return { width, height, style, centres, line, pitch, breadth, room: null };
}
