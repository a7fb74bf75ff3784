// What the ceremony and the summaries read out of the view.
import { list, number, t } from "../../lib/i18n.ts";
import { range } from "../../lib/range.ts";
import { namesOf } from "../../table/names.ts";
import type { RoundView, Transfer, View } from "../../wire.d.ts";

export const REASON_PAID_IN = { bets: "winnings", pool: "pool", champion: "prize" } as const;

/** A number with a true minus sign, and no plus. */
export function balance(chips: number): string {
  return (chips < 0 ? "−" : "") + number(Math.abs(chips));
}

export const playerList = (view: View, seats: number[]) => list(namesOf(view, seats));

export const horseList = (view: View, horses: number[]) =>
  list(horses.map((horse) => view.evening.horses[horse]));

export const worthOf = ({ purse }: View, seat: number) => purse.chips[seat] - purse.debts[seat];

/** Best first. */
export function ranking({ purse: { places } }: View): number[] {
  return range(places.length).sort((a, b) => places[a] - places[b]);
}

export function seatsPlaced(view: View, place: number): number[] {
  return ranking(view).filter((seat) => view.purse.places[seat] === place);
}

/** Everybody who is at the table, or had chips in this race. */
export function involved({ seats, purse }: View): number[] {
  return range(seats.length).filter((seat) =>
    seats[seat].present || purse.account.some((line) => line.player === seat)
  );
}

export function total({ purse }: View, seat: number, reason: Transfer["reason"]): number {
  return purse.account
    .filter((line) => line.player === seat && line.reason === reason)
    .reduce((sum, line) => sum + line.chips, 0);
}

export function teamOf({ tournament }: View, horse: number): number[] {
  const entry = tournament!.entries.find((entry) => entry.horse === horse)!;
  return entry.shares.map((share) => share.player);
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
  return t("final.wins", { names: playerList(view, winners), n: winners.length });
}

/** A class by which a list of this many players is laid out. */
export function crowding(count: number): string {
  return count === 1 ? "one" : count <= 4 ? "few" : count <= 6 ? "some" : "many";
}
