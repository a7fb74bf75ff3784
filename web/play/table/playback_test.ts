import assert from "node:assert/strict";
import { range } from "../../core/range.ts";
import { SteppedClock } from "../../testing/clock.ts";
import { raceAt, rolled, viewOf } from "../../testing/table.ts";
import type { FromTable } from "../../wire.d.ts";
import { Playback } from "./playback.ts";

const welcome = (step: number) =>
  ({
    type: "welcome",
    step,
    view: viewOf(raceAt([2, 5, 9])),
    mine: { playing: [0] },
    missed: [],
    lines: [],
  }) as unknown as FromTable;

function seven(step: number): FromTable {
  const lines = [{ key: "race.gate", params: {}, at: 0, tone: "log" }];
  const view = { race: raceAt([9, 5, 9]) };
  return {
    type: "update",
    step,
    events: [rolled(0, [3, 4], 9)],
    timings: [[1, 0.7, 0.5]],
    view,
    lines,
    ceremony: null,
  } as FromTable;
}

function opened() {
  const clock = new SteppedClock();
  const playback = new Playback(clock);
  playback.push(welcome(1));
  return { clock, playback, scene: () => playback.scene.value! };
}

Deno.test("nothing in the scene gives away a roll that is in the air", () => {
  const { clock, playback, scene } = opened();
  const before = scene();
  playback.push(seven(2));
  playback.push({ type: "odds", race: 1, rolls: 4, horses: [], worth: [] });
  clock.step(0.99);
  const action = { kind: "air", horse: 0, player: 0, byHost: false, spur: null };
  assert.deepEqual(scene(), { ...before, action });
  clock.step(0.02);
  assert.deepEqual([scene().move?.to, scene().spots[0].distance, scene().log], [9, 2, []]);
  clock.step(0.7);
  assert.deepEqual([scene().spots[0].distance, scene().step, scene().odds], [9, 1, null]);
  clock.step(0.5);
  assert.deepEqual([scene().step, scene().move, scene().odds?.rolls], [2, null, 4]);
});

Deno.test("after a round the caller sums up, and the next throw need not wait for the look", () => {
  const { clock, playback, scene } = opened();
  const round = { ...seven(2), view: { race: raceAt([9, 5, 14]) }, look: 5 } as FromTable;
  playback.push(round);
  clock.step(2.3);
  assert.deepEqual(scene().call?.params, { horse: "Saetta", other: "Furia", n: 5 });
  assert.ok(scene().look);
  playback.push(seven(3));
  assert.deepEqual([scene().action?.kind, scene().look], ["air", null]);
});

Deno.test("a callback waits for the roll before it", () => {
  const { clock, playback, scene } = opened();
  const seen: number[] = [];
  playback.push(seven(2));
  playback.push({ type: "callback", run: () => seen.push(scene().step) });
  clock.step(3);
  assert.deepEqual(seen, [2]);
});

Deno.test("skipping shows all that waits, and the next roll takes its time again", () => {
  const { playback, scene } = opened();
  for (const step of [2, 3]) playback.push(seven(step));
  playback.skip();
  assert.equal(scene().step, 3);
  playback.push(seven(4));
  assert.deepEqual([scene().step, scene().action?.kind], [3, "air"]);
});

Deno.test("a screen that is behind plays faster, and catches up with a long backlog", () => {
  const { clock, playback, scene } = opened();
  for (const step of [2, 3, 4]) playback.push(seven(step));
  clock.step(1.11);
  assert.equal(scene().step, 2);
  for (const at of range(12)) playback.push(seven(5 + at));
  assert.ok(scene().step >= 7);
});

Deno.test("a hidden page keeps up and logs every roll", () => {
  const { playback, scene } = opened();
  playback.hidden = true;
  for (const at of range(5000)) playback.push(seven(2 + at));
  assert.deepEqual([scene().step, scene().log.length], [5001, 400]);
});

Deno.test("a countdown runs from its arrival, however far behind the screen is", () => {
  const { clock, playback, scene } = opened();
  playback.push(seven(2));
  playback.push({ type: "room", countdown: 30 } as FromTable);
  clock.step(10);
  assert.equal(scene().deadline, 30);
});

Deno.test("a welcome ends what was playing", () => {
  const { playback, scene } = opened();
  playback.push(seven(2));
  playback.push(welcome(9));
  assert.deepEqual([scene().step, scene().action], [9, null]);
});

Deno.test("a ceremony follows the last roll beat by beat, and a skip only goes forward", () => {
  const { clock, playback, scene } = opened();
  const beats = [2, 3, 4].map((seconds) => ({ kind: "podium", item: null, seconds }));
  playback.push({ ...seven(2), ceremony: { beats, at: 0, elapsed: 0 } } as FromTable);
  const beatAfter = (seconds: number) => (clock.step(seconds), scene().ceremony?.at);
  assert.deepEqual([2.1, 0.2, 1.8, 0.2].map(beatAfter), [undefined, 0, 0, 1]);
  for (const to of [2, 1]) playback.push({ type: "skip", to });
  assert.deepEqual([0, 3.9, 0.2].map(beatAfter), [2, 2, undefined]);
});

Deno.test("a page that joins a ceremony in the middle of a beat ends it with the others", () => {
  const { clock, playback, scene } = opened();
  const beats = [2, 3, 4].map((seconds) => ({ kind: "podium", item: null, seconds }));
  playback.push({ ...welcome(9), ceremony: { beats, at: 1, elapsed: 2 } } as FromTable);
  const beatAfter = (seconds: number) => (clock.step(seconds), scene().ceremony?.at);
  assert.deepEqual([0, 0.9, 0.2, 4].map(beatAfter), [1, 1, 2, undefined]);
});

Deno.test("a guest's slip and the next thrower wait for the roll, but the seconds do not", () => {
  const { clock, playback, scene } = opened();
  const until = clock.now() + 8;
  playback.push(seven(2));
  playback.push({ type: "slip", slip: null, removed: true });
  playback.push({ type: "thrower", turn: 5, guest: null, seconds: 8, warned: [] });
  clock.step(1);
  assert.deepEqual([scene().guest, scene().thrower], [null, null]);
  clock.step(2);
  assert.deepEqual([scene().guest?.removed, scene().thrower?.until], [true, until]);
});

Deno.test("a roll without a guest's salt is the bank's, not the guest's who was offered it", () => {
  const missed = ["s", ""].map((salt) => {
    const { clock, playback, scene } = opened();
    playback.push({ type: "thrower", turn: 4, guest: null, seconds: 6, warned: [] });
    playback.push({ ...seven(2), events: [rolled(0, [3, 4], 9, { salt })] } as FromTable);
    clock.step(0.5);
    return scene().thrower!.missed;
  });
  assert.deepEqual(missed, [undefined, true]);
});
