import assert from "node:assert/strict";
import { keysUnder } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import { raceAt, rolled, viewOf } from "../../testing/table.ts";
import type { Career, Odds, Race, Rolled } from "../../wire.d.ts";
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

Deno.test("a club horse's career is called at its first roll, and when it wins", () => {
  const called = (career: Partial<Career>, roll: Rolled, round: number) => {
    const caller = new Caller();
    caller.careers = [{ starts: 5, wins: 1, ...career } as Career];
    const [was, now] = [raceAt([0, 0, 0], { round }), raceAt([5, 0, 0])];
    return caller.onRoll(roll, viewOf(was), viewOf(now), null)?.key.split(".")[1];
  };
  const [run, win] = [rolled(0, [2, 3], 5), rolled(0, [2, 3], 41, { status: "finished" })];
  assert.equal(called({ form: "01" }, run, 1), "in_form");
  assert.equal(called({ form: "1F" }, run, 1), "fell_last_time");
  assert.equal(called({ form: "20", wins: 0 }, run, 1), "never_won");
  assert.notEqual(called({ form: "01" }, run, 2), "in_form");
  assert.equal(called({ form: "01" }, win, 6), "wins_again");
  assert.equal(called({ form: "20", wins: 0 }, win, 6), "first_win");
});

Deno.test("no line is repeated before all the others have been said", () => {
  const [caller, view, keys] = [new Caller(), viewOf(raceAt([0, 0, 0])), keysUnder("call.off.")];
  const said = keys.map(() => caller.onEvent({ type: "started" }, view, view)!.key);
  assert.deepEqual(said.sort(), keys.sort());
});

function backedBy(race: Race, ...players: number[]) {
  const receipts = players.map((player) => ({ player, horse: 0, stake: 10 }));
  return viewOf(race, {
    betting: { book: { receipts, tickets: [] }, returns: receipts.map(() => [40, 30, 20]) },
  });
}

Deno.test("a backer hears what the horse's place would gain, or the stake that is lost", () => {
  const words = (roll: Rolled, now: Race) =>
    say(new Caller().onRoll(roll, backedBy(raceAt([2, 5, 9]), 1), backedBy(now, 1), null)!);
  const [leads, second] = [raceAt([10, 5, 9]), raceAt([6, 5, 9])];
  const fallen = raceAt([12, 5, 9], { order: [2, 1], lamed: [0] });
  const won = raceAt([41, 5, 9], { order: [2, 1], finished: [0] });
  for (
    const [said, chips] of [
      [words(rolled(0, [4, 4], 10), leads), 30],
      [words(rolled(0, [2, 2], 6), second), 20],
      [words(rolled(0, [6, 5], 13, { status: "lamed" }), fallen), 10],
      [words(rolled(0, [4, 4], 41, { status: "finished" }), won), 30],
    ] as const
  ) assert.ok(said.includes("Bruno") && said.includes(String(chips)), said);
});

Deno.test("nobody is called a winner whose other stakes cost more than the horse pays", () => {
  const receipts = [{ player: 1, horse: 0, stake: 1 }, { player: 1, horse: 1, stake: 45 }];
  const betting = { book: { receipts, tickets: [] }, returns: [[4, 3, 2], [180, 135, 90]] };
  const won = raceAt([41, 5, 9], { order: [2], finished: [0], lamed: [1] });
  const [was, now] = [raceAt([35, 5, 9]), won].map((race) => viewOf(race, { betting }));
  const win = rolled(0, [3, 3], 41, { status: "finished" });
  assert.doesNotMatch(say(new Caller().onRoll(win, was, now, null)!), /Bruno/);
});

Deno.test("backers of one horse are named in turn", () => {
  const [caller, view] = [new Caller(), backedBy(raceAt([9, 5, 2]), 0, 1)];
  const named = [1, 2, 3].map(() => caller.onRoll(rolled(0, [1, 3], 9), view, view, null)!);
  assert.deepEqual(named.map(({ params }) => params.backer), ["Anna", "Bruno", "Anna"]);
});

Deno.test("dull rolls get a line only now and then", () => {
  const [caller, view] = [new Caller(), backedBy(raceAt([9, 5, 2]), 0)];
  const said = [1, 2, 3].map(() => caller.onRoll(rolled(0, [1, 3], 9), view, view, null, "dull"));
  assert.deepEqual(said.map(Boolean), [false, false, true]);
});

Deno.test("on a race night the guest who threw is named, unless names are hidden", () => {
  const [was, now] = [raceAt([2, 5, 9]), raceAt([2, 5, 13])].map((it) => viewOf(it, { seats: [] }));
  const roll = rolled(2, [1, 3], 13, { player: null });
  const call = (guest: string) => new Caller().onRoll(roll, was, now, null, "plain", guest);
  assert.match(say(call("Zoe")!), /Zoe/);
  assert.equal(call(""), null);
});

Deno.test("reining in is treachery only for a player with more chips on another horse", () => {
  const called = (tickets: object[]) => {
    const receipts = [{ player: 0, horse: 0, stake: 5 }];
    const betting = { book: { receipts, tickets }, returns: [[20, 15, 10]] };
    const roll = rolled(0, [1, 6, 2], 5, { spur: "rein", dropped: 1 });
    const view = viewOf(raceAt([2, 7, 9]), { betting });
    const call = new Caller().onRoll(roll, view, viewOf(raceAt([5, 7, 9])), null)!;
    assert.doesNotMatch(say(call), /[{}]/);
    return call.key.split(".")[1];
  };
  assert.equal(called([]), "reined");
  assert.equal(called([{ player: 0, horse: 2, pays: 40 }]), "treachery");
});

Deno.test("what a backer stands to win counts their tickets, won or lost", () => {
  const tickets = [{ player: 0, horse: 2, pays: 40 }, { player: 0, horse: 1, pays: 40 }];
  const book = { receipts: [{ player: 0, horse: 2, stake: 5 }], tickets };
  const view = viewOf(raceAt([2, 7, 35]), {
    betting: { book, returns: [[20, 15, 10]] },
    turn: { horse: 2 },
  });
  view.evening.phase = "racing";
  assert.equal(new Caller().beforeBigThrow(view)?.params.n, 20 - 5 + 40 - 2 * 10);
});
