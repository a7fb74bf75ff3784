import assert from "node:assert/strict";
import type { ChannelListener } from "./backend.ts";
import { Refusal } from "./refusal.ts";
import { SteppedClock } from "../../testing/clock.ts";
import type { Ask, FromTable, ToTable } from "../../wire.d.ts";
import { Connection } from "./connection.ts";

type Opened = ChannelListener & { since: number; sent: ToTable[]; closed: boolean };

const welcome = (step: number) => ({ type: "welcome", step }) as FromTable;
const refused = (code: string, id: string | null = null): FromTable => ({
  type: "refused",
  id,
  code,
  params: {},
});

function connected() {
  const clock = new SteppedClock();
  const [channels, heard, complaints]: [Opened[], string[], string[]] = [[], [], []];
  const connection = new Connection({
    clock,
    open(since, listener) {
      const opened: Opened = { ...listener, since, sent: [], closed: false };
      channels.push(opened);
      return { send: (message) => opened.sent.push(message), close: () => opened.closed = true };
    },
    onMessage: (message) => heard.push(message.type),
    onRefusal: (refusal) => complaints.push(refusal.code),
  });
  return { clock, channels, heard, complaints, connection };
}

Deno.test("a command is resent with its id until it is answered, and then no more", async () => {
  const { clock, channels, connection } = connected();
  channels[0].onMessage(welcome(7));
  const answer = connection.ask({ command: { type: "start" } });
  channels[0].onClose();
  assert.equal(connection.online.value, false);
  clock.step(1);
  assert.equal(channels[1].since, 7);
  channels[1].onMessage(welcome(7));
  assert.deepEqual(channels[1].sent, channels[0].sent);

  const done = { type: "done", id: (channels[1].sent[0] as Ask).id, step: 8 } as FromTable;
  channels[1].onMessage(done);
  assert.equal(await answer, done);
  channels[1].onClose();
  clock.step(1);
  channels[2].onMessage(welcome(8));
  assert.deepEqual(channels[2].sent, []);
});

Deno.test("a refused command gets its refusal, and nobody else hears of it", async () => {
  const { channels, connection, heard, complaints } = connected();
  channels[0].onMessage(welcome(1));
  const answer = connection.ask({ command: { type: "start" } });
  channels[0].onMessage(refused("paused", (channels[0].sent[0] as Ask).id));
  assert.deepEqual(await answer, new Refusal("paused"));
  assert.deepEqual([heard, complaints], [["welcome"], []]);
});

Deno.test("a socket that dies without closing is noticed and replaced", () => {
  const { clock, channels, connection } = connected();
  channels[0].onMessage(welcome(1));
  clock.step(4);
  assert.deepEqual(channels[0].sent, [{ type: "ping" }]);
  channels[0].onMessage({ type: "pong" });
  clock.step(8.9);
  assert.equal(connection.online.value, true);
  clock.step(0.5);
  assert.deepEqual([channels[0].closed, channels.length], [true, 2]);
});

Deno.test("retries slow down to one every few seconds, and a check retries at once", () => {
  const { clock, channels, connection } = connected();
  for (let attempt = 1; attempt <= 8; attempt++) {
    channels.at(-1)!.onClose();
    clock.step(3.2);
    assert.equal(channels.length, attempt + 1);
  }
  channels.at(-1)!.onClose();
  clock.step(1.8);
  assert.equal(channels.length, 9);
  connection.check();
  clock.step(0);
  assert.equal(channels.length, 10);
});

Deno.test("a busy server is tried again, and a missing table is not", () => {
  const { clock, channels, connection } = connected();
  channels[0].onMessage(refused("server_busy"));
  clock.step(9);
  channels[1].onMessage(refused("no_such_table"));
  connection.check();
  clock.step(600);
  assert.deepEqual([channels.length, connection.refusal.value?.code], [2, "no_such_table"]);
});

Deno.test("a refusal of nothing in particular is passed on, and the table stays open", () => {
  const { channels, connection, complaints } = connected();
  channels[0].onMessage(welcome(1));
  channels[0].onMessage(refused("not_saved"));
  assert.deepEqual([complaints, connection.online.value], [["not_saved"], true]);
});

Deno.test("a woken phone replaces a dead socket at once, and keeps one that answers", () => {
  const { clock, channels, connection } = connected();
  channels[0].onMessage(welcome(1));
  connection.check();
  channels[0].onMessage({ type: "pong" });
  clock.step(1);
  assert.equal(channels.length, 1);

  connection.check();
  channels[0].onMessage({ type: "update", step: 2 } as FromTable);
  clock.step(0.31);
  assert.deepEqual([channels[0].closed, channels[1].since], [true, 2]);

  connection.check();
  clock.step(0);
  assert.deepEqual([channels[1].closed, channels.length], [true, 3]);
});

Deno.test("on a slow network, a woken phone gives its socket longer to answer", () => {
  const { clock, channels, connection } = connected();
  clock.step(1);
  channels[0].onMessage(welcome(1));
  connection.check();
  clock.step(0.6);
  channels[0].onMessage({ type: "pong" });
  clock.step(2);
  assert.equal(channels.length, 1);
});

Deno.test("a table that stays silent counts as unreachable until it answers", () => {
  const { clock, channels, connection } = connected();
  clock.step(3);
  channels[0].onClose();
  clock.step(2.9);
  assert.equal(connection.unreachable.value, false);
  clock.step(0.2);
  assert.equal(connection.unreachable.value, true);
  channels.at(-1)!.onMessage(welcome(1));
  assert.equal(connection.unreachable.value, false);
  channels.at(-1)!.onClose();
  clock.step(7);
  assert.equal(connection.unreachable.value, true);
});
