import assert from "node:assert/strict";
import "../testing/table.ts";
import { countdown } from "./countdown.ts";

const rowsAt = (...places: number[]) =>
  places.map((place, id) => ({ id, name: `Team ${id}`, place, worth: 200 - place, change: 0 }));

Deno.test("places are told from last to first, equals and the best two together", () => {
  const moments = countdown(rowsAt(1, 2, 3, 3, 5), "", 20);
  assert.deepEqual(moments.map(({ told }) => told), [Infinity, 5, 3, 3, 1]);
  assert.equal(moments.at(-1)!.title, "The winning team: Team 0!");
});

Deno.test("a countdown fits its beat with no rows, and with the most", () => {
  for (const rows of [[], rowsAt(1, 2, 3, 4, 5, 6, 7, 8)]) {
    const { at, told } = countdown(rows, "", 20).at(-1)!;
    assert.deepEqual([at < 0.85, told], [true, 1]);
  }
});
