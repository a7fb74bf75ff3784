import assert from "node:assert/strict";
import { SteppedClock } from "../../testing/clock.ts";
import { Playhead } from "./playhead.ts";

function playing(...times: number[]) {
  const clock = new SteppedClock();
  const playhead = new Playhead(clock);
  const fired: number[] = [];
  playhead.play(times.map((at) => ({ at })), ({ at }) => fired.push(at));
  return { clock, playhead, fired };
}

Deno.test("a cue fires at its time and not before", () => {
  const { clock, fired } = playing(0, 1, 1, 3);
  assert.deepEqual(fired, [0]);
  clock.step(2.9);
  assert.deepEqual(fired, [0, 1, 1]);
  clock.step(0.2);
  assert.deepEqual(fired, [0, 1, 1, 3]);
});

Deno.test("a change of speed makes no jump in time, and 0 pauses", () => {
  const { clock, playhead, fired } = playing(5);
  clock.step(1);
  playhead.speed = 0;
  clock.step(100);
  assert.deepEqual([playhead.now(), fired], [1, []]);
  playhead.speed = 4;
  clock.step(1);
  assert.deepEqual([playhead.now(), fired], [5, [5]]);
});

Deno.test("at infinite speed every cue fires in order, and time is at the last", () => {
  const { playhead, fired } = playing(1, 2, 60);
  playhead.speed = Infinity;
  assert.deepEqual([playhead.now(), fired], [60, [1, 2, 60]]);
});

Deno.test("stopping drops what has not fired", () => {
  const { clock, playhead, fired } = playing(0, 1);
  playhead.stop();
  clock.step(5);
  assert.deepEqual(fired, [0]);
});
