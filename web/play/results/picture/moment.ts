// This module chooses an evening's best moment from its story.
import type { Page } from "../../../wire.d.ts";

export type Moment =
  | { kind: "comeback"; seat: number; low: number; high: number }
  | { kind: "win"; seat: number; chips: number; race: number; horse?: number }
  | { kind: "race"; race: number; horse: number };

type Race = Pick<Page, "number" | "paid" | "finished" | "account" | "worth" | "change">;

/** Returns the first item that has the highest figure. */
function best<T>(items: T[], figure: (item: T) => number): T | undefined {
  return items.reduce((top, item) => figure(item) > figure(top) ? item : top, items[0]);
}

/**
 * Prefers a winner who had lost half their chips, then the biggest win, then the last winning
 * horse.
 */
export function bestMoment(pages: Race[], winners: number[], start: number): Moment | undefined {
  const races = pages.filter((page) => page.paid);
  for (const seat of winners) {
    // Somebody who has yet to join is worth nothing, without having lost anything.
    const losses = races.filter((race) => race.change[seat] < 0);
    const low = Math.min(...losses.map((race) => race.worth[seat]));
    const high = pages.at(-1)?.worth[seat] ?? 0;
    if (low <= start / 2 && high > start) return { kind: "comeback", seat, low, high };
  }
  const wins = races.flatMap((race) => race.change.map((chips, seat) => ({ race, chips, seat })));
  const win = best(wins, (it) => it.chips);
  if (win && win.chips > 0) {
    const { race, chips, seat } = win;
    const paid = race.account.filter((it) => it.player === seat && it.reason === "winnings");
    const horse = best(paid, (line) => line.chips)?.horse ?? undefined;
    return { kind: "win", seat, chips, race: race.number, horse };
  }
  const last = races.filter((race) => race.finished.length).at(-1);
  return last && { kind: "race", race: last.number, horse: last.finished[0] };
}
