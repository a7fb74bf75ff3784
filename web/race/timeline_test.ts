import assert from "node:assert/strict";
import { PACE, rolled } from "../testing/table.ts";
import type { PublicEvent } from "../wire.d.ts";
import { timeline } from "./timeline.ts";

function times(events: PublicEvent[], throws = true, start = 0): string[] {
  return timeline(events, { pace: PACE, throws }, start).map(({ kind, at }) =>
    `${kind} ${at.toFixed(2)}`
  );
}

Deno.test("the dice land, the horse runs, and only then is the view shown", () => {
  const expected = ["throw 10.00", "run 11.00", "arrive 11.70", "reveal 12.20"];
  assert.deepEqual(times([rolled(0, [3, 4], 9)], true, 10), expected);
});

Deno.test("real dice are not thrown again on screen", () => {
  assert.deepEqual(times([rolled(0, [5], 9)], false), ["run 0.00", "arrive 0.50", "reveal 1.00"]);
});

Deno.test("a move runs from the square left, and an obstacle and a lost turn get a pause", () => {
  const events = [
    rolled(1, [2, 2], 6, { status: "hedge" }),
    { type: "turn_lost", horse: 1 } as const,
  ];
  const run = timeline(events, { pace: PACE, throws: false })[0];
  assert.deepEqual(
    run.kind === "run" && run.move,
    { horse: 1, from: 2, to: 6, status: "hedge", start: 0, arrive: 0.4, end: 2.9 },
  );
  assert.deepEqual(times(events, false).slice(2), ["event 2.90", "reveal 4.90"]);
});

Deno.test("the rest of a race takes a bounded time, however many rolls it has", () => {
  const rolls = Array.from({ length: 399 }, () => rolled(0, [6, 6], 12));
  const cues = timeline([{ type: "hurried" }, ...rolls], { pace: PACE, throws: true });
  assert.ok(cues.at(-1)!.at <= PACE.hurried_race);
  assert.equal(cues.filter(({ kind }) => kind === "arrive").length, 399);
  assert.ok(cues.every(({ kind }) => kind !== "throw"));
});

Deno.test("a step with no roll is shown at once", () => {
  assert.deepEqual(times([{ type: "voted", player: 0, laps: 2 }]), ["event 0.00", "reveal 0.00"]);
});
