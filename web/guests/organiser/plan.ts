// This module converts between a night's programme as it is typed and as the table takes it.
import { range } from "../../core/range.ts";
import { NIGHT } from "../../rule_tables.ts";
import type { About, ListedGuest, Programme, View } from "../../wire.d.ts";
import { COLUMNS, type List } from "./spreadsheet/blocks.ts";
import type { Rows } from "./spreadsheet/cells.ts";

/** Each list's cells are its `COLUMNS`. A guest's team is empty, or an index into `teams`. */
export type Plan = { name: string } & Record<List, Rows>;

/** The first `kept` rows cannot be taken away, and `fixed` names cannot be changed. */
export type Bound = { fewest: number; most: number; kept?: number; fixed?: boolean };
export type Bounds = Record<List, Bound>;

/** Returns one form for all names that differ only in case or spacing. */
export const plain = (name: string) => name.normalize().toLowerCase().replace(/\s+/g, " ").trim();

export const blankRows = (list: List, count: number): Rows =>
  range(count).map(() => COLUMNS[list].map(() => ""));

/**
 * Returns the limits of each list. Given an opened night's `view`, it locks what the table has
 * fixed.
 */
export function boundsOf(about: Pick<About, "fewest_horses" | "stable">, view?: View): Bounds {
  const { phase = "gathering", number = 0, races = 0, horses = [] } = view?.evening ?? {};
  const exactly = (count: number) => ({ fewest: count, most: count });
  return {
    races: phase !== "ended"
      ? { fewest: Math.max(1, number), most: NIGHT.most_races }
      : exactly(races),
    horses: phase === "gathering"
      ? { fewest: about.fewest_horses, most: about.stable.length }
      : { ...exactly(horses.length), fixed: true },
    // Guests and printed cards know a team by its number, so an opened night cannot remove a team.
    teams: { fewest: 0, most: NIGHT.most_teams, kept: view?.game.night?.teams.length },
    guests: { fewest: 0, most: NIGHT.most_guests },
  };
}

/** A horse left without a name takes one from the stable that no other has. */
export function horseNames(horses: Rows, stable: string[]): string[] {
  const typed = horses.map(([name]) => name.trim());
  const free = stable.filter((usual) => !typed.map(plain).includes(plain(usual)));
  return typed.map((name) => name || free.shift()!);
}

/** Returns the plan with new teams. If a team was removed, the other teams keep their guests. */
export function withTeams(plan: Plan, teams: Rows): Plan {
  if (teams.length >= plan.teams.length) return { ...plan, teams };
  const guests = plan.guests.map(([name, team]) => {
    const at = team ? teams.indexOf(plan.teams[Number(team)]) : -1;
    return [name, at < 0 ? "" : String(at)];
  });
  return { ...plan, teams, guests };
}

export function programmeOf(plan: Plan, rehearsal = false): Programme {
  const named = (rows: Rows) => rows.filter(([name]) => name.trim());
  const { name, races, horses, teams, guests } = withTeams(plan, named(plan.teams));
  return {
    name,
    races: races.map(([name, sponsor]) => ({ name, sponsor })),
    sponsors: horses.map(([, sponsor]) => sponsor),
    owners: horses.map(([, , owner]) => owner),
    teams: teams.map(([team]) => team),
    guests: named(guests).map(([name, team]) => ({ name, team: team ? Number(team) : null })),
    rehearsal,
  };
}

export function planOf({ game, evening }: View, listed: ListedGuest[] = []): Plan {
  const { name, races, sponsors, owners, teams } = game.night!;
  return {
    name,
    races: range(evening.races).map((at) => [races[at]?.name ?? "", races[at]?.sponsor ?? ""]),
    horses: evening.horses.map((horse, at) => [horse, sponsors[at] ?? "", owners[at] ?? ""]),
    teams: teams.map((team) => [team]),
    guests: listed.map(({ name, team }) => [name, String(team ?? "")]),
  };
}
