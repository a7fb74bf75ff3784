import assert from "node:assert/strict";
import { shaped } from "../graphics/board/geometry.ts";
import { OVERLAP, tiling } from "./tiling.ts";

const SHAPES = ["auto", "oval", "ring", "cross", "snake"] as const;
const SOME = [8, 9, 11, 12, 19, 40, 41, 64, 65, 100, 101, 499];

Deno.test("the pages cover the board, with squares as large as asked and no page to spare", () => {
  for (const shape of SHAPES) {
    for (const geometry of SOME.map((count) => shaped(shape, count))) {
      const { columns, rows, frame, scale, square } = tiling(geometry, 24);
      assert.ok(square >= 24);
      [[columns, geometry.width], [rows, geometry.height]].forEach(([pages, side], axis) => {
        const spare = pages * (frame[axis] - OVERLAP) + OVERLAP - side * scale;
        assert.ok(spare > -1e-6 && spare < frame[axis] - OVERLAP);
      });
      const single = tiling(geometry, 0);
      assert.equal(single.columns * single.rows, 1);
    }
  }
});
