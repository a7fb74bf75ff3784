// Closed lines, and squares spread evenly along them.
import { range, sum } from "../lib/range.ts";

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

/** `count` points at equal distances along the loop, the first `offset` of a gap from its start. */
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

/** Round every corner off, reaching at most `radius` along each side. */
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
