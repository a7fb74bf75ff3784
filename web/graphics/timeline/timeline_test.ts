import assert from "node:assert/strict";
import { rolled } from "../../testing/table.ts";
import { type Cue, timeline } from "./timeline.ts";

const times = (cues: Cue[]) => cues.map(({ kind, at }) => `${kind} ${at}`);

Deno.test("the dice land, the horse runs, and only then is the view shown", () => {
  const cues = timeline([rolled(0, [3, 4], 9)], [[1, 2, 3]], 10);
  assert.deepEqual(times(cues), ["throw 10", "run 11", "arrive 13", "reveal 16"]);
});

Deno.test("a move runs from the square left, and real dice are not thrown again", () => {
  const lost = { type: "turn_lost", horse: 1 } as const;
  const cues = timeline([rolled(1, [2, 2], 6, { status: "hedge" }), lost], [[0, 1, 2], [0, 0, 2]]);
  assert.deepEqual(times(cues), ["run 0", "arrive 1", "event 3", "reveal 5"]);
  assert.deepEqual(
    cues[0].kind === "run" && cues[0].move,
    { horse: 1, from: 2, to: 6, status: "hedge", start: 0, arrive: 1, end: 3 },
  );
});

Deno.test("after a spur the extra die is dropped before the horse runs by the other two", () => {
  const cues = timeline([rolled(0, [3, 1, 4], 9, { spur: "spur", dropped: 1 })], [[2, 1, 1]]);
  assert.deepEqual(times(cues), ["throw 0", "drop 1.1", "run 2", "arrive 3", "reveal 4"]);
  assert.equal(cues[2].kind === "run" && cues[2].move.from, 2);
});
