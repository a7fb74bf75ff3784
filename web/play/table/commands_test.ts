import assert from "node:assert/strict";
import { signal } from "@preact/signals";
import { Refusal } from "../../core/backend/refusal.ts";
import { SteppedClock } from "../../testing/clock.ts";
import type { Done, Request, View } from "../../wire.d.ts";
import { complain, Notices } from "../../core/controls/Notices.tsx";
import { Commands } from "./commands.ts";
import type { Question } from "../../core/backend/connection.ts";

const VIEW = { evening: { number: 2 }, seats: [{ name: "Anna" }, { name: "Bruno" }] } as View;
const ONE_MORE: Request = { type: "add_races", races: 1 };
const DONE = { type: "done" } as Done;

function table() {
  const [clock, online] = [new SteppedClock(), signal(true)];
  const asked: (Question & { answer: (answer: Done | Refusal) => void })[] = [];
  const complaints: unknown[] = [];
  const commands = new Commands(
    clock,
    { online, ask: (ask) => new Promise((answer) => asked.push({ ...ask, answer })) },
    { push: (complaint) => complaints.push(complaint) },
  );
  const tap = (command: Request) => commands.send(command, VIEW);
  return { clock, online, asked, complaints, commands, tap };
}

Deno.test("a repeated tap counts once, however slow the answer or long the run of taps", async () => {
  const { clock, asked, tap } = table();
  const first = tap(ONE_MORE);
  clock.step(3);
  const second = tap(ONE_MORE);
  asked[0].answer(DONE);
  assert.deepEqual([await first, await second], [true, true]);
  for (let n = 0; n < 5; n++) {
    clock.step(0.3);
    tap(ONE_MORE);
  }
  assert.equal(asked.length, 1);
  clock.step(1);
  tap(ONE_MORE);
  assert.equal(asked.length, 2);
});

Deno.test("every tap on a chip counts, and so does a tap after a refusal", async () => {
  const { asked, tap } = table();
  const refused = tap(ONE_MORE);
  asked[0].answer(new Refusal("not_saved"));
  assert.equal(await refused, false);
  tap(ONE_MORE);
  for (let n = 0; n < 2; n++) tap({ type: "bet", player: 0, horse: 0, stake: 5 });
  assert.equal(asked.length, 4);
});

Deno.test("a command names the person who was on screen", () => {
  const { asked, tap } = table();
  tap({ type: "remove", player: 1 });
  assert.deepEqual(["who" in asked[0] && asked[0].who, asked[0].race], ["Bruno", 2]);
});

Deno.test("a tap is refused while offline, and counted as slow while unanswered", async () => {
  const { clock, online, asked, complaints, commands, tap } = table();
  online.value = false;
  assert.deepEqual([await tap(ONE_MORE), asked.length, complaints.length], [false, 0, 1]);
  online.value = true;
  const sent = tap(ONE_MORE);
  clock.step(2);
  assert.equal(commands.slow.value, 1);
  asked[0].answer(DONE);
  await sent;
  assert.equal(commands.slow.value, 0);
});

Deno.test("a bet and a throw wait for a lost connection", () => {
  const { online, asked, tap } = table();
  online.value = false;
  tap({ type: "bet", player: 0, horse: 0, stake: 5 });
  tap({ type: "throw", player: 0, turn: 3, salt: "s" });
  assert.deepEqual(asked.map(({ race }) => race), [2, 2]);
});

Deno.test("a refusal is taken down when the next command succeeds", async () => {
  const { asked, tap } = table();
  const shown = () => Notices().props.children?.props.children;
  complain(new Refusal("not_saved", {}, { en: "Not saved." }));
  assert.equal(shown(), "Not saved.");
  const next = tap(ONE_MORE);
  asked[0].answer(DONE);
  await next;
  assert.equal(shown(), undefined);
});
