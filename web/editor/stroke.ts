// This module turns a finger's stroke into the squares of a track that never crosses itself.
import { range, sum } from "../core/range.ts";
import { FREEHAND_SIDE } from "../graphics/board/geometry.ts";
import { between, distance, gaps, nearest, type Point, spread } from "../graphics/board/loops.ts";

const MARGIN = 70, PITCH = 62;
/** A track with its rails is about one and a half squares wide. */
const CLEARANCE = 1.65 * PITCH;
const STEP = PITCH / 3;

type Track = { points: Point[]; size: Point };

export function trackOf(stroke: Point[], fewest: number, most: number): Track {
  let loop = spread(withoutOverrun(stroke), 300);
  for (const _ of range(12)) loop = smoothed(loop, 2 / 3);
  loop = parted(untangled(evenly(fitted(loop).points)));
  // The squares are counted before the loop is fitted again, so that they shrink with it.
  const count = Math.max(fewest, Math.min(most, Math.round(sum(gaps(loop)) / PITCH)));
  return fitted(spread(loop, count));
}

/** People often draw on past where they began, which would fold the track back on itself. */
function withoutOverrun(stroke: Point[]): Point[] {
  const tail = Math.floor(stroke.length * 0.75);
  return stroke.slice(0, tail + nearest(stroke.slice(tail), stroke[0]) + 1);
}

function evenly(loop: Point[]): Point[] {
  return spread(loop, Math.min(900, Math.round(sum(gaps(loop)) / STEP)));
}

function smoothed(loop: Point[], share: number): Point[] {
  return loop.map((point, at) =>
    between(point, between(loop.at(at - 1)!, loop[(at + 1) % loop.length], 0.5), share)
  );
}

function fitted(loop: Point[]): Track {
  const [xs, ys] = [0, 1].map((axis) => loop.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const spans = [Math.max(...xs) - left, Math.max(...ys) - top];
  const scale = (FREEHAND_SIDE - 2 * MARGIN) / Math.max(...spans);
  return {
    points: loop.map(([x, y]) => [MARGIN + (x - left) * scale, MARGIN + (y - top) * scale]),
    size: spans.map((span) => Math.round(span * scale) + 2 * MARGIN) as Point,
  };
}

function side([ax, ay]: Point, [bx, by]: Point, [x, y]: Point): number {
  return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
}

/** Running the stretch between a crossing's two visits backwards undoes it, and shortens the loop. */
function untangled(tangled: Point[]): Point[] {
  const loop = [...tangled];
  for (let crossed = true; crossed;) {
    crossed = false;
    for (let from = 0; from < loop.length; from++) {
      for (let to = from + 2; to < loop.length; to++) {
        const [a, b, c, d] = [loop[from], loop[from + 1], loop[to], loop[(to + 1) % loop.length]];
        if (side(a, b, c) * side(a, b, d) > -1e-6 || side(c, d, a) * side(c, d, b) > -1e-6) {
          continue;
        }
        loop.splice(from + 1, to - from, ...loop.slice(from + 1, to + 1).reverse());
        crossed = true;
      }
    }
  }
  return loop;
}

/** Pushes apart the stretches that run too close together, which also opens out sharp bends. */
function parted(loop: Point[]): Point[] {
  // Points nearer than this along the track are in one bend.
  const bend = Math.ceil(CLEARANCE * 1.3 / STEP);
  for (const _ of range(200)) {
    const pushes = loop.map((): Point => [0, 0]);
    let crowded = false;
    loop.forEach(([x, y], one) => {
      for (
        let other = one + bend;
        other < Math.min(loop.length, loop.length + one - bend + 1);
        other++
      ) {
        const dx = x - loop[other][0], dy = y - loop[other][1];
        if (dx * dx + dy * dy >= CLEARANCE ** 2) continue;
        const gap = Math.hypot(dx, dy) || 1, force = (CLEARANCE - gap) / gap / 8;
        crowded ||= gap < CLEARANCE * 0.94;
        pushes[one] = [pushes[one][0] + dx * force, pushes[one][1] + dy * force];
        pushes[other] = [pushes[other][0] - dx * force, pushes[other][1] - dy * force];
      }
    });
    if (!crowded) break;
    const pushed = loop.map(([x, y], at): Point => {
      // Each move is small, so that no stretch jumps over another.
      const share = Math.min(1, STEP / 3 / distance([0, 0], pushes[at]));
      return [x + pushes[at][0] * share, y + pushes[at][1] * share];
    });
    loop = untangled(evenly(smoothed(pushed, 0.3)));
  }
  return loop;
}
