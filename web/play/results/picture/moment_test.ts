import assert from "node:assert/strict";
import { bestMoment } from "./moment.ts";

/** Each race is every seat's worth after it, from 100 each. Horse 2 wins, and pays all gains. */
function story(...races: number[][]) {
  return races.map((worth, at) => {
    const change = worth.map((chips, seat) => chips - (races[at - 1]?.[seat] ?? 100));
    const account = change.flatMap((chips, player) =>
      chips > 0 ? [{ type: "transfer", reason: "winnings", player, chips, horse: 2 } as const] : []
    );
    return { number: at + 1, paid: true, finished: [2], account, worth, change };
  });
}

Deno.test("a winner's comeback comes before a bigger win", () => {
  const moment = bestMoment(story([40, 400], [210, 200]), [0], 100);
  assert.deepEqual(moment, { kind: "comeback", seat: 0, low: 40, high: 210 });
});

Deno.test("otherwise it is the biggest win, the earlier of equals", () => {
  const moment = bestMoment(story([90, 160], [150, 140]), [0], 100);
  assert.deepEqual(moment, { kind: "win", seat: 1, chips: 60, race: 1, horse: 2 });
});

Deno.test("where nobody gained there is only a horse, and without a race nothing", () => {
  assert.deepEqual(bestMoment(story([40, 30]), [0], 100), { kind: "race", race: 1, horse: 2 });
  assert.deepEqual(bestMoment([], [0, 1], 100), undefined);
});
