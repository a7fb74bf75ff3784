// This module fills in a programme from a spreadsheet, and reports all that it left out.
import { range } from "../../../core/range.ts";
import { blankRows, type Bounds, plain, type Plan } from "../plan.ts";
import { type Block, COLUMNS, type List, type Role, type Target } from "./blocks.ts";
import { filled, type Rows } from "./cells.ts";

/** An entry is a row of a list. A cell is undefined where the spreadsheet has no such column. */
type Entry = (string | undefined)[];

export type Reason = "twice" | "no_room" | "fixed" | "replaced";
export type Filling = {
  plan: Plan;
  /** How many rows of each list came from the spreadsheet. */
  taken: Partial<Record<List, number>>;
  leftOut: Record<Reason, string[]>;
};

const LISTS = Object.keys(COLUMNS) as List[];
const wordsOf = (entry: Entry) => entry.filter(Boolean).join(" · ");

/** Where several columns have one role, the second name goes with the second sponsor, and so on. */
function entriesOf({ rows, roles, skipped }: Block, list: List): Entry[] {
  const having = (role: Role) => range(roles.length).filter((x) => roles[x] === role);
  const data = rows.filter((_, y) => !skipped.includes(y));
  const surnames = list === "guests" ? having("surname") : [];
  const [names, ...details] = COLUMNS[list].map(having);
  if (list === "guests" && !names.length) names.push(...surnames.splice(0));
  if (!names.length) {
    if (list === "guests" || !details.flat().length) return [];
    // Sponsors without names go by position, so a gap is a race or a horse that has none.
    const last = data.map((row) => filled(row).length > 0).lastIndexOf(true);
    return data.slice(0, last + 1).map((row) => [undefined, ...details.map(([x]) => row[x])]);
  }
  return range(Math.max(names.length, ...details.map((it) => it.length))).flatMap((at) =>
    data.map((row) => [
      filled([row[names[at]], row[surnames[at]]]).join(" "),
      ...details.map((columns) => row[columns[list === "guests" ? at % columns.length : at]]),
    ])
  ).filter((entry) => list === "guests" ? entry[0] : wordsOf(entry));
}

/** Keeps the first entry of each name, and calls `onAgain` with the others. */
function distinct(entries: Entry[], onAgain?: (entry: Entry) => void): Entry[] {
  const seen = new Set<string>();
  return entries.filter((entry) => {
    const name = plain(entry[0] ?? "");
    if (!name || !seen.has(name)) return seen.add(name);
    onAgain?.(entry);
  });
}

function gather(blocks: Block[], list: List, twice: string[]): Entry[] {
  const again = (entry: Entry) => twice.push(wordsOf(entry));
  const entries = blocks.flatMap((block) => {
    const own = entriesOf(block, list);
    // A race may be repeated beside each of its horses. Elsewhere two races may share a name.
    return list === "races" && block.roles.includes("horse") ? distinct(own, again) : own;
  });
  return list === "races" ? entries : distinct(entries, list === "teams" ? undefined : again);
}

/** The entries follow the first `keep` rows. A row that is named again keeps its other cells. */
function merge(old: Rows, entries: Entry[], keep: number, list: List): [Rows, Rows] {
  const [blank] = blankRows(list, 1);
  const over = (entry: Entry, row = blank) => row.map((cell, x) => entry[x] ?? cell);
  const [rows, rest] = [old.slice(0, keep), new Set(old.slice(keep))];
  const byName = new Map(old.map((row, y) => [plain(row[0]), y]));
  byName.delete("");
  entries.forEach((entry, at) => {
    const known = byName.get(plain(entry[0] ?? ""));
    if (known !== undefined && known < keep && list !== "races") {
      rows[known] = over([undefined, ...entry.slice(1)], rows[known]);
      return;
    }
    const here = old[keep + at];
    const same = known !== undefined ? old[known] : !entry[0] || !here?.[0] ? here : undefined;
    if (same) rest.delete(same);
    rows.push(over(entry, same));
  });
  const unnamed = entries.every((entry) => entry[0] === undefined);
  return unnamed ? [[...rows, ...rest], []] : [rows, [...rest].filter(wordsOf)];
}

/** The spreadsheet's lists replace the plan's, from the row pasted into, unless `adding`. */
export function fill(old: Plan, blocks: Block[], bounds: Bounds, target?: Target, adding = false) {
  const leftOut = { twice: [], no_room: [], fixed: [], replaced: [] };
  const filling: Filling = { plan: { ...old }, taken: {}, leftOut };
  // While the teams change, each guest's team is tracked by its name.
  const lists = {
    ...old,
    guests: old.guests.map(([name, team]) => [name, team && old.teams[Number(team)][0]]),
  };
  const leave = (reason: Reason, rows: Entry[]) =>
    filling.leftOut[reason].push(...filled(rows.map(wordsOf)));
  for (const list of LISTS) {
    const entries = gather(blocks, list, filling.leftOut.twice);
    if (!entries.length) continue;
    const [before, { fewest, most, kept = 0, fixed }] = [lists[list], bounds[list]];
    const named = entries.some(([name]) => name !== undefined);
    // Teams that are only named beside their guests are added to those already there.
    const beside = blocks.every(({ roles }) => !roles.includes("team") || roles.includes("guest"));
    const adds = named && (adding || fixed || list === "teams" && beside);
    const typed = before.map((row) => Boolean(wordsOf(row))).lastIndexOf(true) + 1;
    const from = target?.list === list ? target.row : 0;
    const [rows, replaced] = merge(before, entries, Math.max(kept, adds ? typed : from), list);
    const extra = rows.splice(most);
    leave("replaced", replaced);
    leave(fixed ? "fixed" : "no_room", extra);
    const missing = rows.length < fewest ? Math.max(fewest, before.length) - rows.length : 0;
    lists[list] = [...rows, ...blankRows(list, missing)];
    filling.taken[list] = entries.length - extra.length;
  }
  const teams = new Map(lists.teams.map(([team], at) => [plain(team), String(at)]));
  const guests = lists.guests.map(([name, team]) => [name, team && (teams.get(plain(team)) ?? "")]);
  return { ...filling, plan: { ...lists, guests } };
}
