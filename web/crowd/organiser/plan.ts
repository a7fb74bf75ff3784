// A night's programme as the organiser types it, and as the table takes it.
import { backend } from "../../backend/index.ts";
import { range } from "../../lib/range.ts";
import type { NewTable, Programme, View } from "../../wire.d.ts";
import type { Rows } from "./pasting.ts";

/** A race or a horse is a name and a sponsor. A team is only a name. */
export type Plan = { name: string; races: Rows; horses: Rows; teams: Rows };

export const blankRows = (count: number): Rows => range(count).map(() => ["", ""]);

/** A horse left without a name takes one from the stable that no other has. */
export function horseNames(horses: Rows, stable: string[]): string[] {
  const typed = horses.map(([name]) => name.trim());
  const free = stable.filter((usual) =>
    !typed.some((name) => name.toLowerCase() === usual.toLowerCase())
  );
  return typed.map((name) => name || free.shift()!);
}

export function programmeOf({ name, races, horses, teams }: Plan): Programme {
  return {
    name,
    races: races.map(([name, sponsor]) => ({ name, sponsor })),
    sponsors: horses.map(([, sponsor]) => sponsor),
    teams: teams.map(([team]) => team).filter((team) => team.trim()),
    rehearsal: false,
    owners: [],
    guests: [],
  };
}

export function planOf({ game, evening }: View): Plan {
  const { name, races, sponsors, teams } = game.night!;
  return {
    name,
    races: range(evening.races).map((at) => [races[at]?.name ?? "", races[at]?.sponsor ?? ""]),
    horses: evening.horses.map((horse, at) => [horse, sponsors[at] ?? ""]),
    teams: teams.map((team) => [team]),
  };
}

export function openNight(table: NewTable, night: Programme, rehearsal: boolean): Promise<string> {
  return backend.createTable({ ...table, night: { ...night, rehearsal } }).then(({ code }) => code);
}
