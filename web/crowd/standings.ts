// The best guests and teams as rows, and the moments in which a ceremony tells of them.
import { list, number, ordinal, t } from "../lib/i18n.ts";
import { sum } from "../lib/range.ts";
import { payoutsOf } from "../screens/betting/terms.tsx";
import { balance } from "../screens/results/facts.ts";
import { type Moment, momentsOf } from "../screens/results/moments.ts";
import type { Beat, CrowdTotals, View } from "../wire.d.ts";
import { guestName, teamName } from "./tags.tsx";

/** A team has no `face`. */
export type Row = {
  id: number;
  name: string;
  face?: number;
  place: number;
  worth: number;
  change: number;
};

/** `told` is the best place that has been revealed by then. */
export type CrowdMoment = Moment & { told?: number };

/** Shares of the countdown's beat. */
const [EACH_PLACE, DRUM_ROLL] = [0.09, 0.16];

export function guestRows(crowd: CrowdTotals): Row[] {
  return crowd.top.map((line) => ({ ...line, id: line.guest, name: guestName(line) }));
}

export function teamRows(view: View, crowd: CrowdTotals): Row[] {
  return crowd.teams.map(({ team, place, score }) => (
    { id: team, name: teamName(view, team), place, worth: score, change: 0 }
  ));
}

export function rowsOf({ kind }: Beat, view: View, crowd: CrowdTotals): Row[] {
  return kind === "teams" ? teamRows(view, crowd) : guestRows(crowd);
}

/** What the bank pays on each placed horse. */
export function paidOn(view: View, crowd: CrowdTotals): { horse: number; chips: number }[] {
  return view.result!.finished.slice(0, view.evening.payouts.length).map((horse, place) => (
    { horse, chips: payoutsOf(view, crowd.staked[horse])[place] }
  ));
}

export function winnersHeadline(rows: Row[]): string {
  const names = rows.filter(({ place }) => place === 1).map(({ name }) => name);
  if (!names.length || names.length > 3) return t("final.title");
  const teams = rows[0].face === undefined;
  return t(teams ? "stand.team_wins" : "final.wins", { names: list(names), n: names.length });
}

function inWords(rows: Row[]): string {
  return rows.map(({ place, name: names, worth }) =>
    t("ceremony.placed", {
      place: ordinal(place),
      names,
      chips: balance(worth),
      n: Math.abs(worth),
    })
  ).join(" ");
}

/** From last to first. The best two places come together, since each may give the other away. */
export function countdown(rows: Row[], title: string, seconds: number): CrowdMoment[] {
  const places = [...new Set(rows.map(({ place }) => place))];
  const lesser = places.slice(2).reverse();
  const last = (lesser.length + 1) * EACH_PLACE;
  return [
    { at: 0, title, told: Infinity },
    ...lesser.map((told, at): CrowdMoment => {
      const words = inWords(rows.filter(({ place }) => place === told));
      return { at: (at + 1) * EACH_PLACE, told, words, sound: "reveal" };
    }),
    {
      at: last,
      told: places[2] ?? Infinity,
      title: t("ceremony.drumroll"),
      sound: "drumroll",
      seconds: DRUM_ROLL * seconds,
    },
    {
      at: last + DRUM_ROLL,
      told: 1,
      title: winnersHeadline(rows),
      words: inWords(rows.filter(({ place }) => !lesser.includes(place))),
      sound: "fanfare",
    },
  ];
}

export function nightMoments(beat: Beat, view: View, crowd: CrowdTotals): CrowdMoment[] {
  const rows = rowsOf(beat, view, crowd);
  const title = t(beat.kind === "teams" ? "stand.teams" : "stand.top");
  if (view.evening.phase === "ended") return countdown(rows, title, beat.seconds);
  if (beat.kind === "podium") return momentsOf(beat, view, []);
  if (beat.kind !== "bets") {
    return [{ at: 0, title }, { at: 0.25, words: inWords(rows), sound: "reveal" }];
  }
  const n = sum(paidOn(view, crowd).map(({ chips }) => chips)) +
    (crowd.pool_winners ? crowd.pool : 0);
  return [
    { at: 0, title: t("ceremony.bets") },
    n
      ? { at: 0.18, words: t("ceremony.chips", { chips: number(n), n }), sound: "chips" }
      : { at: 0.18, title: t("ceremony.bank_keeps") },
  ];
}
