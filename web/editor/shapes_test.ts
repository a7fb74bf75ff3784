// These tests try every shape of board, and every edit, at many sizes.
import assert from "node:assert/strict";
import { geometryOf, heading } from "../graphics/board/geometry.ts";
import { distance, gaps, type Point } from "../graphics/board/loops.ts";
import * as edits from "./edits.ts";
import { range } from "../core/range.ts";
import type { Course } from "../wire.d.ts";

const SHAPES = ["auto", "oval", "ring", "cross", "snake"] as const;
const COUNTS = range(493).map((at) => at + 8);
const SOME = [8, 9, 11, 12, 19, 40, 41, 64, 65, 100, 101, 499];

function boards(counts: number[]): Course[] {
  return SHAPES.flatMap((shape) => counts.map((n) => edits.reshaped(edits.blank(n), shape, 8)));
}

function named({ board, layout }: Course): string {
  return `${layout.shape} of ${board.squares}`;
}

function obstacles({ board }: Course): number[] {
  return [...board.hedges, ...board.water, ...board.poles].sort((a, b) => a - b);
}

Deno.test("squares never overlap, leave the board or become tiny", () => {
  for (const course of boards(COUNTS)) {
    const { centres, width, height, pitch, breadth, style } = geometryOf(course);
    const size = Math.min(pitch, breadth);
    assert.equal(centres.length, course.board.squares);
    assert.ok(size > width / 50, named(course));
    // On turf a square is a stretch of track, whose chord is shorter on a bend.
    const room = size * { turf: 0.85, spots: 0.94, tiles: 0.999 }[style];
    const crowded = centres.some(([x, y], at) =>
      Math.min(x, y, width - x, height - y) < breadth / 2 ||
      centres.some(([ox, oy], other) =>
        other > at && Math.abs(x - ox) < room && Math.abs(y - oy) < room &&
        (style === "tiles" || Math.hypot(x - ox, y - oy) < room)
      )
    );
    assert.ok(!crowded, named(course));
  }
});

Deno.test("a new start or direction keeps the shape, and the obstacles where they are drawn", () => {
  for (const plain of boards(SOME)) {
    const course = edits.toggled(plain, 5, "pole"), before = geometryOf(course);
    const changed = edits.restarted(edits.restarted(course, 3), 0, true);
    const after = geometryOf(changed);
    assert.ok(edits.followsShape(changed), named(course));
    assert.deepEqual(changed.board.poles, [course.board.squares - 2]);
    assert.ok(distance(after.centres[changed.board.poles[0]], before.centres[5]) < 0.2);
    const [x, y] = heading(before, 3);
    assert.ok(distance(heading(after, 0), [-x, -y]) < 1e-6, named(course));
    assert.ok(edits.followsShape(edits.resized(changed, 30)), named(course));
  }
});

Deno.test("an obstacle on the new start goes to the old one", () => {
  const course = edits.restarted(edits.toggled(edits.blank(10), 4, "water"), 4);
  assert.deepEqual(course.board.water, [6]);
});

Deno.test("dragging moves one square, and never off the board", () => {
  for (const course of boards(SOME)) {
    const [before, after] = [course, edits.moved(course, 2, [-50, 1e6])].map(geometryOf);
    const edge = Math.min(before.pitch, before.breadth) / 2;
    const [x, y] = after.centres[2];
    assert.ok(x > edge - 0.1 && y < before.height - edge + 0.1);
    const inCorner = (at: Point) => distance(at, [edge, before.height - edge]) < 2 * edge;
    if (before.style === "turf" && !before.centres.some(inCorner)) assert.ok(inCorner([x, y]));
    assert.equal(after.style, before.style);
    assert.ok(after.centres.every((at, n) => n === 2 || distance(at, before.centres[n]) < 0.1));
  }
});

Deno.test("a file's unit of length makes no difference", () => {
  const [small, large] = [1 / 16, 512].map((unit) => {
    const points = range(8).map((at): Point => [(at + 1) * unit, (1 + at % 2) * unit]);
    const course = edits.blank(8);
    const size: Point = [10 * unit, 4 * unit];
    return edits.moved({ ...course, layout: { ...course.layout, points, size } }, 1, [250, 300]);
  });
  assert.deepEqual(small, large);
  assert.deepEqual(small.layout.points.slice(0, 3), [[100, 100], [250, 300], [300, 100]]);
});

Deno.test("obstacles follow their squares when one is added or removed", () => {
  const course = edits.toggled(edits.toggled(edits.blank(20), 1, "hedge"), 9, "pole");
  for (const board of [course, edits.moved(course, 3, [900, 590])]) {
    assert.deepEqual(obstacles(edits.insertedAfter(board, 4)), [1, 10]);
    assert.deepEqual(obstacles(edits.inserted(board, geometryOf(board).line[3])), [2, 10]);
    assert.deepEqual(obstacles(edits.removed(board, 1)), [8]);
    assert.deepEqual(obstacles(edits.removed(board, 0)), [8]);
    assert.deepEqual(obstacles(edits.resized(board, 40)), [2, 18]);
  }
});

Deno.test("scattering gives one pole, and hedges and water that never touch", () => {
  for (const count of [...COUNTS, ...range(200).map((at) => 8 + at % 10)]) {
    const course = edits.scattered(edits.blank(count)), all = obstacles(course);
    assert.equal(course.board.poles.length, 1, `${count}`);
    assert.ok(course.board.hedges.length > 0 && course.board.water.length > 0);
    assert.ok(all.every((square, at) => square - (all[at - 1] ?? 0) > 1), `${count}: ${all}`);
  }
});

Deno.test("a shaky loop that is left open or overrun gets evenly spaced squares", () => {
  for (const turns of [0.85, 1, 1.15]) {
    const stroke = range(200).map((at): Point => {
      const angle = 2 * Math.PI * turns * (at / 199) ** 1.2, shake = at % 2 * 2;
      return [200 + (150 + shake) * Math.cos(angle), 150 + (90 + shake) * Math.sin(angle)];
    });
    const { points } = edits.drawn(edits.blank(0), stroke, 8, 500).layout;
    assert.ok(points.length >= 30 && points.length <= 40, `${turns}: ${points.length}`);
    assert.ok(Math.min(...gaps(points)) > 0.85 * Math.max(...gaps(points)), `${turns}`);
  }
});
