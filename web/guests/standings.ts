// The best guests and teams as rows, and the moments in which a ceremony tells of them.
import { number, t } from "../core/language/i18n.ts";
import { sum } from "../core/range.ts";
import { payoutsOf } from "../play/betting/terms.tsx";
import { momentsOf } from "../play/results/moments.ts";
import type { Beat, GuestTotals, View } from "../wire.d.ts";
import { countdown, type CrowdMoment, inWords, type Row } from "./countdown.ts";
import { guestName, teamName } from "./tags.tsx";

export function guestRows(crowd: GuestTotals): Row[] {
  return crowd.top.map((line) => ({ ...line, id: line.guest, name: guestName(line) }));
}

export const TOP_GUESTS = 5;

/** There may be fewer guests than five, or more who tie for first place. */
export const topTitle = (rows: Row[]) =>
  rows.length === TOP_GUESTS ? "stand.top" : "ceremony.leaders";

export function teamRows(view: View, crowd: GuestTotals): Row[] {
  return crowd.teams.map(({ team, place, score }) => (
    { id: team, name: teamName(view, team), place, worth: score, change: 0 }
  ));
}

export function rowsOf({ kind }: Beat, view: View, crowd: GuestTotals): Row[] {
  return kind === "teams" ? teamRows(view, crowd) : guestRows(crowd);
}

/** What the bank pays on each placed horse. */
export function paidOn(view: View, crowd: GuestTotals): { horse: number; chips: number }[] {
  return view.result!.finished.slice(0, view.evening.payouts.length).map((horse, place) => (
    { horse, chips: payoutsOf(view, crowd.staked[horse])[place] }
  ));
}

export function nightMoments(beat: Beat, view: View, crowd: GuestTotals): CrowdMoment[] {
  const rows = rowsOf(beat, view, crowd);
  const title = t(beat.kind === "teams" ? "stand.teams" : topTitle(rows));
  const winners = beat.kind === "teams" ? undefined : crowd.winners;
  if (view.evening.phase === "ended") return countdown(rows, title, beat.seconds, winners);
  if (beat.kind === "podium") return momentsOf(beat, view, []);
  if (beat.kind !== "bets") {
    return [{ at: 0, title }, { at: 0.25, words: inWords(rows), sound: "reveal" }];
  }
  const n = sum(paidOn(view, crowd).map(({ chips }) => chips)) +
    (crowd.pool_winners ? crowd.pool : 0);
  if (!sum(crowd.staked) && !crowd.schedine) return [{ at: 0, title: t("ceremony.nobody_bet") }];
  return [
    { at: 0, title: t("ceremony.bets") },
    n
      ? { at: 0.18, words: t("ceremony.chips", { chips: number(n), n }), sound: "chips" }
      : { at: 0.18, title: t("ceremony.bank_keeps") },
  ];
}
