// These functions read rankings, gains and headlines from the view, for ceremonies and summaries.
import { list, number, t } from "../../core/language/i18n.ts";
import { range, sum } from "../../core/range.ts";
import type { RoundView, View } from "../../wire.d.ts";
import { namesOf } from "./names.ts";

/** Each beat that pays has lines of the account that cost chips, and lines that bring them. */
const REASONS = {
  bets: [["stake", "ticket"], ["winnings", "ticket_winnings"]],
  pool: [["schedina"], ["pool"]],
  champion: [["fee"], ["prize"]],
} as const;
export type PayingBeat = keyof typeof REASONS;

/** A headline names at most this many winners, and counts them if there are more. */
export const MOST_NAMED = 3;

/** Formats chips with a true minus sign when negative, and with no plus sign. */
export function balance(chips: number): string {
  return (chips < 0 ? "−" : "") + number(Math.abs(chips));
}

export const moodOf = (net: number) => net > 0 ? "happy" : net < 0 ? "sad" : undefined;

export const playerList = (view: View, seats: number[]) => list(namesOf(view, seats));

export const horseList = (view: View, horses: number[]) =>
  list(horses.map((horse) => view.evening.horses[horse]));

export const worthOf = ({ purse }: View, seat: number) => purse.chips[seat] - purse.debts[seat];

/** Returns the seats in order of their places, best first. */
export function ranking({ purse: { places } }: View): number[] {
  return range(places.length).sort((a, b) => places[a] - places[b]);
}

export function seatsPlaced(view: View, place: number): number[] {
  return ranking(view).filter((seat) => view.purse.places[seat] === place);
}

/** Returns every seat that is at the table, or had chips in this race. */
export function involved({ seats, purse }: View): number[] {
  return range(seats.length).filter((seat) =>
    seats[seat].present || purse.account.some((line) => line.player === seat)
  );
}

/** Returns what a seat spent on one kind of bet in this race, what it won, and the difference. */
export function settlement({ purse }: View, seat: number, kind: PayingBeat) {
  const own = purse.account.filter((line) => line.player === seat);
  const [spent, paid] = REASONS[kind].map((reasons: readonly string[]) =>
    Math.abs(sum(own.filter((line) => reasons.includes(line.reason)).map((line) => line.chips)))
  );
  return { spent, paid, net: paid - spent };
}

/** True if a seat has gained both in this beat and in the race as a whole. */
export function hasGained(view: View, seat: number, kind: PayingBeat): boolean {
  return settlement(view, seat, kind).net > 0 && view.purse.change[seat] > 0;
}

export function teamOf({ tournament }: View, horse: number): number[] {
  const entry = tournament!.entries.find((entry) => entry.horse === horse)!;
  return entry.shares.map((share) => share.player);
}

/** Returns the seats that may be paid in a beat. */
export function claimants(view: View, kind: PayingBeat): number[] {
  if (kind === "champion") return teamOf(view, view.tournament!.champion!);
  if (kind === "pool") return view.result!.schedine.map(({ schedina }) => schedina.player);
  return involved(view);
}

export function lastPlayedRound({ tournament }: View): RoundView {
  return tournament!.rounds.filter((round) => round.through.length).at(-1)!;
}

export function roundName({ byes, duels }: RoundView): string {
  const names = { 1: "torneo.final", 2: "torneo.semis", 4: "torneo.quarters" } as const;
  return t(names[byes.length + duels.length as 1] ?? "torneo.first");
}

export function raceHeadline(view: View): string {
  const [winner] = view.result!.finished;
  if (winner === undefined) return t("result.nobody");
  const horse = view.evening.horses[winner];
  return t(view.evening.finale ? "result.wins_finale" : "result.wins", { horse });
}

export function eveningHeadline(view: View): string {
  const winners = seatsPlaced(view, 1);
  if (winners.length > MOST_NAMED) return t("final.shared", { n: winners.length });
  return t("final.wins", { names: playerList(view, winners), n: winners.length });
}

/** Returns the CSS class that lays out a list of this many players. */
export function crowding(count: number): string {
  return count === 1 ? "one" : count <= 4 ? "few" : count <= 6 ? "some" : "many";
}
