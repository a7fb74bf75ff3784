import assert from "node:assert/strict";
import { type Box, type Direction, nearest } from "./nearest.ts";

/** Each letter of the drawing is a control. */
function layout(...rows: string[]) {
  const boxes = new Map<string, Box>();
  rows.forEach((row, y) => {
    for (const { 0: run, index: x } of row.matchAll(/(\w)\1*/g)) {
      const [left, top] = [x * 50, y * 50];
      boxes.set(run[0], { left, right: left + run.length * 50 - 5, top, bottom: top + 45 });
    }
  });
  return (from: string, direction: Direction) =>
    [...boxes.keys()][nearest(boxes.get(from)!, [...boxes.values()], direction)];
}

Deno.test("in a grid each arrow goes to the neighbour, and nowhere past the edge", () => {
  const go = layout("abc", "def", "ghi");
  const arrows = ["Left", "Right", "Up", "Down"] as const;
  assert.deepEqual(arrows.map((arrow) => go("e", arrow)), ["d", "f", "b", "h"]);
  assert.deepEqual(arrows.map((arrow) => go("a", arrow)), [undefined, "b", undefined, "d"]);
});

Deno.test("down does not skip a row for a control that is in line, nor right leave its row", () => {
  const go = layout(
    "aa    ",
    "   bb ",
    "cccccc",
  );
  assert.deepEqual([go("a", "Down"), go("b", "Down"), go("c", "Up")], ["b", "c", "b"]);
  assert.equal(go("a", "Right"), undefined);
});
