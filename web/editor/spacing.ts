// These functions keep squares from overlapping.
import { range } from "../core/range.ts";
import type { Geometry } from "../graphics/board/geometry.ts";
import { distance, gaps, nearest, type Point } from "../graphics/board/loops.ts";

/**
 * A square needs this share of its side. On turf it needs less, since a bend shortens its chord.
 */
const ROOM = { turf: 0.82, spots: 0.93, tiles: 0.98 };

function touch({ style, pitch, breadth }: Geometry, one: Point, other: Point): boolean {
  const room = Math.min(pitch, breadth) * ROOM[style];
  const [dx, dy] = [Math.abs(one[0] - other[0]), Math.abs(one[1] - other[1])];
  return dx < room && dy < room && (style === "tiles" || Math.hypot(dx, dy) < room);
}

export function overlaps(geometry: Geometry, square: number, at = geometry.centres[square]) {
  return geometry.centres.some((other, n) => n !== square && touch(geometry, at, other));
}

/**
 * Returns the closest place to `wanted` where this square is on the board and overlaps no other.
 */
export function freePlace(geometry: Geometry, square: number, wanted: Point): Point {
  const { centres, width, height, pitch, breadth } = geometry;
  const size = Math.min(pitch, breadth);
  const inside = (point: Point) =>
    [width, height].map((side, axis) =>
      Math.max(size / 2, Math.min(side - size / 2, point[axis]))
    ) as Point;
  const [x, y] = inside(wanted);
  for (const ring of range(16)) {
    const places = range(ring ? 24 : 1).map((step) => {
      const [radius, angle] = [ring * size / 10, step * Math.PI / 12];
      return inside([x + radius * Math.cos(angle), y + radius * Math.sin(angle)]);
    }).filter((place) => !overlaps(geometry, square, place));
    if (places.length) return places[nearest(places, centres[square])];
  }
  return centres[square];
}

/**
 * Returns the traced square that a tap was aimed at, unless it was meant as a new one. A tap may
 * miss a square by half a gap, and may miss the start, which closes the loop, by more.
 */
export function tappedAgain({ centres, pitch }: Geometry, tap: Point): number | undefined {
  if (!centres.length) return undefined;
  const square = nearest(centres, tap);
  const steps = gaps(centres).slice(0, -1).sort((a, b) => a - b);
  const gap = steps[Math.floor(steps.length / 2)] ?? pitch * 0.7;
  const reach = square === 0 && centres.length > 2 ? gap * 0.6 : Math.min(gap, pitch) / 2;
  return distance(centres[square], tap) < reach ? square : undefined;
}
