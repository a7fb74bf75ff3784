// Where a board's squares lie. Screen and paper both draw from this.
import { range, sum } from "../lib/range.ts";
import type { Course, Layout } from "../wire.d.ts";
import { between, distance, gaps, type Point, rounded, spread } from "./loops.ts";

export type Geometry = {
  width: number;
  height: number;
  /** `turf` is a railed track, `tiles` a ring of squares, `spots` a path of discs. */
  style: "turf" | "tiles" | "spots";
  centres: Point[];
  /** The line that the track follows, and how wide the track is. */
  line: Point[];
  breadth: number;
  /** How much room one square has along the track. */
  pitch: number;
  /** Which scenery fits around this shape. */
  scenery: "infield" | "piazza" | "clover" | null;
};

const LARGEST_OVAL = 64;

export function geometryOf({ board, layout }: Course): Geometry {
  const count = board.squares;
  if (layout.points.length === count) return freehand(layout);
  if (layout.shape === "ring") return ring(count);
  if (layout.shape === "cross") return cross(count);
  const fitsOval = layout.shape === "oval" || (layout.shape === "auto" && count <= LARGEST_OVAL);
  return fitsOval ? oval(count) : snake(count);
}

/** Which way a horse on this square is running, as a unit vector. */
export function heading({ centres }: Geometry, square: number): Point {
  const [from, to] = [centres.at(square - 1)!, centres[(square + 1) % centres.length]];
  const length = distance(from, to) || 1;
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

function along(line: Point[], count: number) {
  return { line, centres: spread(line, count), pitch: sum(gaps(line)) / count };
}

function oval(count: number): Geometry {
  const radius = 215;
  const bend = (x: number, from: number) =>
    range(33).map((step): Point => {
      const angle = from - Math.PI * step / 32;
      return [x + radius * Math.cos(angle), 300 + radius * Math.sin(angle)];
    });
  const line: Point[] = [
    [550, 300 + radius],
    ...bend(795, Math.PI / 2),
    ...bend(305, -Math.PI / 2),
  ];
  return {
    width: 1100,
    height: 600,
    style: "turf",
    breadth: 124,
    scenery: "infield",
    ...along(line, count),
  };
}

function snake(count: number): Geometry {
  const [width, height] = [1100, 640];
  const rows = 2 * Math.max(2, Math.round(Math.sqrt(count * 0.5) / 2));
  const gap = height / (rows + 0.3);
  const [left, right] = [gap * 0.65, width - gap * 0.65];
  const y = (row: number) => height - gap * (0.65 + row);
  // Up the board in hairpins, then home down the left side.
  const corners = range(rows).flatMap((row): Point[] => {
    const near = row === 0 || row === rows - 1 ? left : left + gap;
    return row % 2 ? [[right, y(row)], [near, y(row)]] : [[near, y(row)], [right, y(row)]];
  });
  const loop = rounded(corners, gap / 2);
  const line: Point[] = [[left + 2 * gap, y(0)], ...loop.slice(9), ...loop.slice(0, 9)];
  return {
    width,
    height,
    style: "turf",
    breadth: gap * 0.74,
    scenery: null,
    ...along(line, count),
  };
}

function ring(count: number): Geometry {
  // Whole tiles on each side; an odd one out makes the top side's tiles a little closer.
  const tall = Math.floor(count / 4);
  const wide = Math.floor(count / 2) - tall;
  const pitch = 700 / (tall + 1.3);
  const [low, right, bottom] = [0.65, wide + 0.65, tall + 0.65].map((tiles) => tiles * pitch);
  const line: Point[] = [[right, bottom], [low, bottom], [low, low], [right, low]];
  const centres = [wide, tall, wide + count % 2, tall].flatMap((tiles, side) =>
    range(tiles).map((at) => between(line[side], line[(side + 1) % 4], at / tiles))
  );
  const width = right + low;
  return {
    width,
    height: 700,
    style: "tiles",
    centres,
    line,
    breadth: pitch,
    pitch,
    scenery: "piazza",
  };
}

function cross(count: number): Geometry {
  const cells = [
    [4, 10],
    [4, 6],
    [0, 6],
    [0, 4],
    [4, 4],
    [4, 0],
    [6, 0],
    [6, 4],
    [10, 4],
    [10, 6],
    [6, 6],
    [6, 10],
  ];
  const path = along(cells.map(([x, y]) => [50 + 60 * x, 50 + 60 * y]), count);
  const pitch = Math.min(path.pitch, 84);
  return {
    width: 700,
    height: 700,
    style: "spots",
    scenery: "clover",
    ...path,
    pitch,
    breadth: pitch,
  };
}

function freehand({ points, size: [width, height] }: Layout): Geometry {
  const typical = gaps(points).sort((a, b) => a - b)[Math.floor(points.length / 3)];
  const side = Math.max(width, height);
  const pitch = Math.max(side / 90, Math.min(typical, side / 12));
  return {
    width,
    height,
    style: "spots",
    centres: points,
    line: points,
    pitch,
    breadth: pitch,
    scenery: null,
  };
}
