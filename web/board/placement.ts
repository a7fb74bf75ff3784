// Where each horse stands, so that every number can be read however many share a square.
import { range } from "../lib/range.ts";
import { type Geometry, heading } from "./geometry.ts";
import { distance as apart, type Point } from "./loops.ts";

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
    const across = Math.abs((x - cx) * hy - (y - cy) * hx);
    return across * (1 + across / size / 2) + (ahead > 0 ? 5 * ahead : -3.5 * ahead);
  };
  const isFree = ([x, y]: Point) =>
    taken.every(([tx, ty]) =>
      Math.abs(x - tx) >= APART[0] * size || Math.abs(y - ty) >= APART[1] * size
    );
  return spots.sort((a, b) => cost(a) - cost(b)).find(isFree) ?? [cx, cy];
}

/** Whether a horse stands so far from its square that it needs a line to it. */
export function isAside(geometry: Geometry, size: number, { distance, at }: Stand): boolean {
  const square = distance % geometry.centres.length;
  const [centre, [hx, hy]] = [geometry.centres[square], heading(geometry, square)];
  const along = Math.abs((at[0] - centre[0]) * hx + (at[1] - centre[1]) * hy);
  return along > geometry.pitch / 2 ||
    apart(at, centre) > Math.max(size * 0.7, geometry.breadth / 2);
}

/** Horses that have not moved keep their place, unless they stood aside and room has come free. */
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
    const stand = stands.get(horse);
    if (stand && !isAside(geometry, size, stand)) continue;
    stands.delete(horse);
    const taken = [...stands.values()].map((other) => other.at);
    const moved = {
      distance,
      at: freeSpot(geometry, distance % geometry.centres.length, size, taken),
    };
    stands.set(horse, stand && isAside(geometry, size, moved) ? stand : moved);
  }
  return stands;
}
