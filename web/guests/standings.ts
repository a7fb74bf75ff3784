// This module turns the best guests and teams into rows, and into a ceremony's moments.
import { number, t } from "../core/language/i18n.ts";
import { sum } from "../core/range.ts";
import { payoutsOf } from "../play/betting/terms.tsx";
import { momentsOf } from "../play/results/moments.ts";
import { guestName, teamName } from "../play/table/names.ts";
import type { Beat, GuestTotals, View } from "../wire.d.ts";
import { countdown, inWords, type NightMoment, type Row } from "./countdown.ts";

export function guestRows(guestTotals: GuestTotals): Row[] {
  return guestTotals.top.map((line) => ({ ...line, id: line.guest, name: guestName(line) }));
}

export const TOP_GUESTS = 5;

/** There may be fewer guests than five, or more who tie for first place. */
export const topTitle = (rows: Row[]) =>
  rows.length === TOP_GUESTS ? "guests.top" : "ceremony.leaders";

export function teamRows(view: View, guestTotals: GuestTotals): Row[] {
  return guestTotals.teams.map(({ team, place, score }) => (
    { id: team, name: teamName(view, team), place, worth: score, change: 0 }
  ));
}

export function rowsOf({ kind }: Beat, view: View, guestTotals: GuestTotals): Row[] {
  return kind === "teams" ? teamRows(view, guestTotals) : guestRows(guestTotals);
}

/** Returns what the bank pays on each placed horse. */
export function paidOn(view: View, guestTotals: GuestTotals): { horse: number; chips: number }[] {
  return view.result!.finished.slice(0, view.evening.payouts.length).map((horse, place) => (
    { horse, chips: payoutsOf(view, guestTotals.staked[horse])[place] }
  ));
}

export function nightMoments(beat: Beat, view: View, guestTotals: GuestTotals): NightMoment[] {
  const rows = rowsOf(beat, view, guestTotals);
  const title = t(beat.kind === "teams" ? "guests.teams" : topTitle(rows));
  const winners = beat.kind === "teams" ? undefined : guestTotals.winners;
  if (view.evening.phase === "ended") return countdown(rows, title, beat.seconds, winners);
  if (beat.kind === "podium") return momentsOf(beat, view, []);
  if (beat.kind !== "bets") {
    return [{ at: 0, title }, { at: 0.25, words: inWords(rows), sound: "reveal" }];
  }
  const n = sum(paidOn(view, guestTotals).map(({ chips }) => chips)) +
    (guestTotals.pool_winners ? guestTotals.pool : 0);
  if (!sum(guestTotals.staked) && !guestTotals.schedine) {
    return [{ at: 0, title: t("ceremony.nobody_bet") }];
  }
  return [
    { at: 0, title: t("ceremony.bets") },
    n
      ? { at: 0.18, words: t("ceremony.chips", { chips: number(n), n }), sound: "chips" }
      : { at: 0.18, title: t("ceremony.bank_keeps") },
  ];
}
