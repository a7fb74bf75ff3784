// These functions work on closed lines, and spread squares evenly along them.
import { range, sum } from "../../core/range.ts";

export type Point = [x: number, y: number];

export function distance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.hypot(ax - bx, ay - by);
}

export function between([ax, ay]: Point, [bx, by]: Point, share: number): Point {
  return [ax + (bx - ax) * share, ay + (by - ay) * share];
}

export function gaps(loop: Point[]): number[] {
  return loop.map((point, at) => distance(point, loop[(at + 1) % loop.length]));
}

/** Spreads `count` points evenly along the loop. The first is `offset` of a gap from its start. */
export function spread(loop: Point[], count: number, offset = 0): Point[] {
  const lengths = gaps(loop);
  const pitch = sum(lengths) / count;
  let at = 0;
  let passed = 0;
  return range(count).map((index) => {
    const wanted = (index + offset) * pitch;
    while (at < loop.length - 1 && passed + lengths[at] < wanted) passed += lengths[at++];
    return between(loop[at], loop[(at + 1) % loop.length], (wanted - passed) / (lengths[at] || 1));
  });
}

/** Rounds every corner off, reaching at most `radius` along each side. */
export function rounded(corners: Point[], radius: number): Point[] {
  return corners.flatMap((corner, at) => {
    const [from, to] = [corners.at(at - 1)!, corners[(at + 1) % corners.length]].map((other) =>
      between(corner, other, Math.min(0.5, radius / (distance(corner, other) || 1)))
    );
    return range(9).map((step) =>
      between(between(from, corner, step / 8), between(corner, to, step / 8), step / 8)
    );
  });
}

export function pathOf(loop: Point[]): string {
  return `M${loop.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;
}

/** Returns the same loop, starting at the point `first`, and reversed if `backwards` is true. */
export function turned<T>(loop: T[], first: number, backwards = false): T[] {
  return loop.map((_, at) => loop.at((first + (backwards ? -at : at)) % loop.length)!);
}

export function nearest(points: Point[], to: Point): number {
  const distances = points.map((point) => distance(point, to));
  return distances.indexOf(Math.min(...distances));
}

/** Returns the least distance between any two of the points. */
export function closest(points: Point[]): number {
  let least = Infinity;
  points.forEach(([x, y], at) => {
    for (let other = 0; other < at; other++) {
      least = Math.min(least, (x - points[other][0]) ** 2 + (y - points[other][1]) ** 2);
    }
  });
  return Math.sqrt(least);
}

/** Returns `steps` points for each one given, on straight lines or on a curve through them all. */
export function joined(points: Point[], steps: number, curved = false): Point[] {
  return points.flatMap((from, at) => {
    const [before, to, after] = [-1, 1, 2].map((step) => points.at((at + step) % points.length)!);
    // The curve's handles are in proportion to this stretch, so that uneven gaps make no kinks.
    const handle = (origin: Point, [ax, ay]: Point, [bx, by]: Point): Point => {
      const reach = distance(from, to) / 3 / (Math.hypot(bx - ax, by - ay) || 1);
      return [origin[0] + (bx - ax) * reach, origin[1] + (by - ay) * reach];
    };
    const hull = curved
      ? [from, handle(from, before, to), handle(to, after, from), to]
      : [from, to];
    return range(steps).map((step) => bezier(hull, step / steps));
  });
}

function bezier(hull: Point[], share: number): Point {
  if (hull.length === 1) return hull[0];
  return bezier(hull.slice(1).map((point, at) => between(hull[at], point, share)), share);
}

/** Spreads `count` points as evenly as it can while keeping one on every corner. */
export function cornered(corners: Point[], count: number): Point[] {
  const lengths = gaps(corners);
  const shares = corners.map(() => 1);
  for (let left = count - corners.length; left > 0; left--) {
    const room = lengths.map((length, side) => length / (shares[side] + 1));
    shares[room.indexOf(Math.max(...room))]++;
  }
  return corners.flatMap((corner, side) =>
    range(shares[side]).map((at) =>
      between(corner, corners[(side + 1) % corners.length], at / shares[side])
    )
  );
}
