import assert from "node:assert/strict";
import { type Geometry, geometryOf } from "../graphics/board/geometry.ts";
import { closest, distance, type Point } from "../graphics/board/loops.ts";
import { sceneryOf } from "../graphics/board/sceneryOf.ts";
import { range } from "../core/range.ts";
import type { Course } from "../wire.d.ts";
import { dragged, type Frame, UNCROPPED } from "./crop.ts";
import * as edits from "./edits.ts";
import { edited, type History, travelled } from "./history.ts";
import { overlaps, tappedAgain } from "./spacing.ts";

function curve(count: number, place: (angle: number) => Point): Point[] {
  return range(count).map((at) => place(2 * Math.PI * at / count));
}

function traced(points: Point[]): Course {
  const photo = edits.photographed(edits.blank(0), { name: "whole", size: [2000, 1500] });
  return points.reduce(edits.appended, photo);
}

function crowded(geometry: Geometry): number[] {
  return range(geometry.centres.length).filter((square) => overlaps(geometry, square));
}

const { sin, cos } = Math;
const ring = (count: number) => curve(count, (a) => [500 + 300 * cos(a), 375 + 250 * sin(a)]);
const STROKES: Record<string, (angle: number) => Point> = {
  circle: (a) => [150 * cos(a), 150 * sin(a)],
  eight: (a) => [150 * cos(a), 80 * sin(2 * a)],
  sliver: (a) => [600 * cos(a), 22 * sin(a)],
  peanut: (a) => [150 * cos(a), sin(a) * (2 + 140 * cos(a) ** 2)],
  star: (a) => [cos(a), sin(a)].map((it) => it * (90 + 75 * cos(7 * a))) as Point,
  curls: (a) => [120 * cos(a) + 40 * cos(6 * a), 120 * sin(a) + 40 * sin(6 * a)],
  twice: (a) => [cos(2 * a), sin(2 * a)].map((it) => it * (140 + 6 * cos(a))) as Point,
  scribble: (a) => [150 * cos(3 * a + 0.4), 130 * sin(4 * a)],
};
const drawn = (name: string) => edits.drawn(edits.blank(0), curve(400, STROKES[name]), 8, 500);

for (const name of Object.keys(STROKES)) {
  Deno.test(`a track drawn as a ${name} nowhere runs over itself`, () => {
    const geometry = geometryOf(drawn(name)), { centres, breadth } = geometry;
    assert.deepEqual(crowded(geometry), []);
    centres.forEach((centre, at) => {
      const afar = range(centres.length - 5).map((on) => centres[(at + 3 + on) % centres.length]);
      assert.ok(afar.every((other) => distance(centre, other) > breadth * 1.1), `square ${at}`);
    });
  });
}

Deno.test("a square that is dragged onto another stops beside it", () => {
  const shapes = (["oval", "ring", "cross"] as const).map((shape) =>
    edits.reshaped(edits.blank(40), shape, 8)
  );
  for (const course of [...shapes, drawn("circle"), traced(ring(30))]) {
    const { centres, pitch } = geometryOf(course);
    const after = geometryOf(edits.moved(course, 3, centres[20]));
    assert.deepEqual(crowded(after), []);
    assert.ok(distance(after.centres[3], centres[20]) < 1.5 * pitch);
  }
});

Deno.test("inserted squares find room, and on a photo the others stay put", () => {
  let course = edits.toggled(drawn("circle"), 9, "pole");
  for (const _ of range(5)) course = edits.insertedAfter(course, 4);
  assert.deepEqual([crowded(geometryOf(course)), course.board.poles], [[], [14]]);
  const before = traced(ring(30)), after = edits.insertedAfter(before, 4);
  assert.deepEqual(after.layout.points.filter((_, at) => at !== 5), before.layout.points);
  const { centres, pitch } = geometryOf(after);
  assert.ok(closest(centres) > 0.939 * pitch);
});

Deno.test("a tap near the start closes a trace, and the last square does not", () => {
  // On a phone 5 pixels are 15 of these units.
  for (const [count, miss] of [[12, 60], [40, 22], [60, 15]]) {
    const points = ring(count), [x, y] = points[0], whole = geometryOf(traced(points));
    for (const tap of [[x + miss, y], [x - miss, y], [x, y - miss * 0.7]] as Point[]) {
      assert.equal(tappedAgain(whole, tap), 0);
    }
    for (const done of range(count)) {
      assert.equal(tappedAgain(geometryOf(traced(points.slice(0, done))), points[done]), undefined);
    }
    assert.equal(tappedAgain(whole, points[5]), 5);
  }
});

Deno.test("cropping keeps every square on its place in the photo", () => {
  const course = edits.toggled(traced(ring(40)), 7, "hedge");
  const frame: Frame = [0.1, 0.1, 0.9, 0.9];
  const { board, layout } = edits.cropped(course, frame, { name: "part", size: [1600, 1200] });
  assert.deepEqual([board, layout.photo, layout.size], [course.board, "part", [1000, 750]]);
  assert.deepEqual([layout.points[0], layout.points[10]], [[875, 375], [500, 687.5]]);
});

Deno.test("a frame stays on the photo, open, and around the squares", () => {
  assert.deepEqual(dragged(UNCROPPED, "top_right", [2, 2], traced([])), [0, 0.85, 1, 1]);
  const course = traced(ring(40)), half = geometryOf(course).pitch / 2;
  const [left, top] = dragged(UNCROPPED, "top_left", [0.5, 0.5], course);
  assert.deepEqual([left, top], [(200 - half) / 1000, (125 - half) / 750]);
});

Deno.test("only a traced, drawn or adjusted track is worth a question", () => {
  const oval = edits.reshaped(edits.blank(40), "oval", 8);
  const plain = [edits.blank(0), traced([]), oval, edits.restarted(oval, 5, true)];
  const made = [traced(ring(3)), drawn("circle"), edits.moved(oval, 2, [550, 300])];
  assert.deepEqual([plain.some(edits.isHandMade), made.every(edits.isHandMade)], [false, true]);
});

Deno.test("a drag is one step, and none if it is put back", () => {
  const start: History = { steps: [edits.blank(8)], at: 0 };
  const drag = (history: History, squares: number) =>
    edited(history, (course) => edits.resized(course, squares), "drag");
  const done = drag(drag(start, 9), 10);
  assert.deepEqual(done.steps.map(({ board }) => board.squares), [8, 10]);
  assert.deepEqual(drag(done, 8), start);
  assert.deepEqual([-1, 1].map((by) => travelled(done, by).at), [0, 1]);
});

Deno.test("the place follows the shape until one is chosen, and then outlasts a new track", () => {
  const shaped = (course: Course) =>
    (["oval", "ring", "cross"] as const).map((shape) => edits.reshaped(course, shape, 8));
  assert.deepEqual(shaped(edits.blank(40)).map(sceneryOf), ["racecourse", "piazza", "meadow"]);
  const chosen = edits.withScenery(edits.blank(40), "meadow");
  const stroke = curve(60, (angle) => [500 + 300 * Math.cos(angle), 300 + 200 * Math.sin(angle)]);
  const photo = edits.photographed(chosen, { name: "a", size: [4, 3] });
  for (const course of [...shaped(chosen), edits.drawn(chosen, stroke, 8, 500), photo]) {
    assert.equal(sceneryOf(course), "meadow");
  }
});
