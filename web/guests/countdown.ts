// The countdown reveals the final places of guests or teams, from last to first.
import { list, ordinal, t } from "../core/language/i18n.ts";
import type { Moment } from "../play/results/moments.ts";
import { balance, MOST_NAMED } from "../play/table/figures.ts";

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
export type NightMoment = Moment & { told?: number };

/** These are shares of the countdown's beat. */
const [EACH_PLACE, DRUM_ROLL] = [0.09, 0.16];

export const firstOf = (rows: Row[]) => rows.filter(({ place }) => place === 1);

/** `n` is the number of winners, which may be more than the rows hold. */
export function winnersHeadline(rows: Row[], n = firstOf(rows).length): string {
  const names = firstOf(rows).map(({ name }) => name);
  if (!n) return t("final.title");
  if (n > MOST_NAMED) return t("final.shared", { n });
  const teams = rows[0].face === undefined;
  return t(teams ? "guests.team_wins" : "final.wins", { names: list(names), n });
}

export function inWords(rows: Row[]): string {
  return rows.map(({ place, name: names, worth }) =>
    t("ceremony.placed", {
      place: ordinal(place),
      names,
      chips: balance(worth),
      n: Math.abs(worth),
    })
  ).join(" ");
}

/**
 * Counts down from last to first. The best two come together, since each may give the other away.
 */
export function countdown(
  rows: Row[],
  title: string,
  seconds: number,
  winners?: number,
): NightMoment[] {
  const places = [...new Set(rows.map(({ place }) => place))];
  const lesser = places.slice(2).reverse();
  const last = (lesser.length + 1) * EACH_PLACE;
  return [
    { at: 0, title, told: Infinity },
    ...lesser.map((told, at): NightMoment => {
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
      title: winnersHeadline(rows, winners),
      words: inWords(rows.filter(({ place }) => !lesser.includes(place))),
      sound: "fanfare",
    },
  ];
}
