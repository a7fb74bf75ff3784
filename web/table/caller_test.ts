import assert from "node:assert/strict";
import { keysUnder } from "../lib/i18n.ts";
import { say } from "../lib/phrases.ts";
import { raceAt, rolled, viewOf } from "../testing/table.ts";
import type { Odds, Race, Rolled } from "../wire.d.ts";
import { Caller } from "./caller.ts";

function topic(roll: Rolled, was: Race, now: Race, odds: Odds | null = null): string | undefined {
  const call = new Caller().onRoll(roll, viewOf(was), viewOf(now), odds);
  if (call) assert.doesNotMatch(say(call), /[{}]/);
  return call?.key.replace(/\.\d+$/, "");
}

Deno.test("the most telling thing about a roll is what gets called", () => {
  const was = raceAt([2, 5, 9]);
  assert.equal(topic(rolled(0, [4, 4], 10), was, raceAt([10, 5, 9])), "call.lead");
  assert.equal(topic(rolled(0, [2, 2], 6), was, raceAt([6, 5, 9])), "call.overtake");
  assert.equal(topic(rolled(2, [6, 6], 21), was, raceAt([2, 5, 21])), "call.twelve");
  assert.equal(topic(rolled(2, [1, 3], 13), was, raceAt([2, 5, 13])), undefined);
  const wet = rolled(0, [4, 5], 11, { status: "water" });
  assert.equal(topic(wet, was, raceAt([11, 5, 9])), "obstacle.water.call");
});

Deno.test("a win is close only if the next horse is near the line", () => {
  const win = rolled(2, [3, 3], 41, { status: "finished" });
  const after = (second: number) => raceAt([2, second, 41], { finished: [2], order: [1, 0] });
  assert.equal(topic(win, raceAt([2, 37, 35]), after(37)), "call.close_win");
  assert.equal(topic(win, raceAt([2, 20, 35]), after(20)), "call.win");
});

Deno.test("a favourite is one only by the odds", () => {
  const fall = rolled(2, [6, 6], 21, { status: "lamed" });
  const [was, now] = [raceAt([2, 5, 9]), raceAt([2, 5, 21], { lamed: [2], order: [1, 0] })];
  const odds = { horses: [0.1, 0.2, 0.7].map((first) => ({ first })) } as Odds;
  assert.equal(topic(fall, was, now, odds), "call.favourite_falls");
  assert.equal(topic(fall, was, now), "call.leader_falls");
});

Deno.test("no line is repeated before all the others have been said", () => {
  const [caller, view, keys] = [new Caller(), viewOf(raceAt([0, 0, 0])), keysUnder("call.off.")];
  const said = keys.map(() => caller.onEvent({ type: "started" }, view, view)!.key);
  assert.deepEqual(said.sort(), keys.sort());
});
