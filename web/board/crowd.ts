// Where each horse stands, so that every number can be read however many share a square.
import { range } from "../lib/range.ts";
import { type Geometry, heading } from "./geometry.ts";
import type { Point } from "./loops.ts";

/** Shares of a horse's length by which two must differ for neither to hide the other's number. */
const APART: Point = [0.62, 0.46];
const REACH = 6;

export type Stand = { distance: number; at: Point };

function freeSpot(geometry: Geometry, square: number, size: number, taken: Point[]): Point {
  const [cx, cy] = geometry.centres[square];
  const [hx, hy] = heading(geometry, square);
  const [stepX, stepY] = APART.map((share) => share * size * 1.01);
  const steps = range(2 * REACH + 1).map((at) => at - REACH);
  const within = (value: number, margin: number, most: number) =>
    Math.min(most - margin, Math.max(margin, value));
  const spots = steps.flatMap((column) =>
    steps.map((row): Point => [
      within(cx + column * stepX, size / 2, geometry.width),
      within(cy + row * stepY, size * 0.4, geometry.height),
    ])
  );
  // Side by side reads as the same square; behind it is next best, and ahead is misleading.
  const cost = ([x, y]: Point) => {
    const ahead = (x - cx) * hx + (y - cy) * hy;
    return Math.abs((x - cx) * hy - (y - cy) * hx) + (ahead > 0 ? 3 * ahead : -1.8 * ahead);
  };
  const isFree = ([x, y]: Point) =>
    taken.every(([tx, ty]) =>
      Math.abs(x - tx) >= APART[0] * size || Math.abs(y - ty) >= APART[1] * size
    );
  return spots.sort((a, b) => cost(a) - cost(b)).find(isFree) ?? [cx, cy];
}

/** Horses that have not moved keep their place, so nothing jumps. `distances` is by horse. */
export function arrange(
  geometry: Geometry,
  size: number,
  distances: Map<number, number>,
  before: Map<number, Stand>,
): Map<number, Stand> {
  const stands = new Map(
    [...before].filter(([horse, stand]) => distances.get(horse) === stand.distance),
  );
  for (const [horse, distance] of distances) {
    if (stands.has(horse)) continue;
    const taken = [...stands.values()].map((stand) => stand.at);
    stands.set(horse, {
      distance,
      at: freeSpot(geometry, distance % geometry.centres.length, size, taken),
    });
  }
  return stands;
}
