// This module guesses what a worksheet holds: its tables, their headings, and each column's role.
import { range } from "../../../core/range.ts";
import { filled, type Rows, type Worksheet } from "./cells.ts";
import { type Heading, headingOf } from "./headings.ts";

/** The columns of each list, in the order of its boxes. The first is the name. */
export const COLUMNS = {
  races: ["race", "race_sponsor"],
  horses: ["horse", "horse_sponsor", "owner"],
  teams: ["team"],
  guests: ["guest", "team"],
} as const;
export type List = keyof typeof COLUMNS;
export type Role = typeof COLUMNS[List][number] | "surname";

/** The box into which cells were pasted. */
export type Target = { list: List; row: number; column: number };

/** A block is one table. A column without a role is left out, and so are the `skipped` rows. */
export type Block = {
  name: string;
  rows: Rows;
  header?: number;
  roles: (Role | undefined)[];
  skipped: number[];
};

/** Up to this many lines of title may stand above the first header. */
const TITLE_LINES = 5;
const LISTS: Partial<Record<Heading, List>> = {
  race: "races",
  horse: "horses",
  team: "teams",
  guest: "guests",
};

const isFigure = (cell: string) => /^[#€£$]?\s?\d[\d\s.,:/°)€-]*([ap]m)?$/i.test(cell);
const isTotal = (row: string[]) => /^total[ei]?:?$/i.test(filled(row)[0] ?? "");
const listNamed = (cell = "") => LISTS[headingOf(cell) ?? "other"];

/** Returns the numbers of the rows that are headers. */
function headersOf(rows: Rows): number[] {
  const headers: number[] = [];
  let lines = 0;
  rows.forEach((row, y) => {
    const [cells, known] = [filled(row).length, row.filter(headingOf).length];
    const first = !headers.length && lines < TITLE_LINES;
    const afterGap = y > 0 && !filled(rows[y - 1]).length;
    if (known > 1 || known && (first || afterGap && known === cells)) headers.push(y);
    if (cells) lines++;
  });
  return headers;
}

/** A column of numbers, such as numbered dinner tables, counts as teams only under a header. */
function rolesByHeading(header: string[], figures: boolean[], hint?: List): Block["roles"] {
  const said = header.map(headingOf);
  const has = (heading: Heading) => said.includes(heading);
  const worded = (heading: Heading) => said.some((it, x) => it === heading && !figures[x]);
  const kinds = said.map((heading, x): Heading | undefined => {
    if (heading === "team" && hint === "teams" && figures[x] && has("name")) return undefined;
    if (heading !== "name") return heading;
    if (has("surname")) return "guest";
    const numbered = (["race", "horse"] as const).find((it) => has(it) && !worded(it));
    if (numbered) return numbered;
    if (has("owner") && !has("horse")) return "horse";
    if (has("team") && hint !== "teams") return "guest";
    if (worded("race") || worded("horse")) return undefined;
    return COLUMNS[hint ?? (has("sponsor") ? "races" : "guests")][0];
  });
  const sponsored = (it?: Heading) => it === "race" || it === "horse";
  return kinds.map((kind, x) => {
    if (kind === "other" || kind === "name" || sponsored(kind) && figures[x]) return undefined;
    if (kind !== "sponsor") return kind;
    // A sponsor belongs to what its heading names, or else to the nearest race or horse on its
    // left.
    const named = header[x].split(/[\s_'’]/).map(headingOf);
    const of = [...named, ...kinds.slice(0, x).reverse(), ...kinds].find(sponsored);
    return (of ? of === "horse" : hint === "horses") ? "horse_sponsor" : "race_sponsor";
  });
}

/** Without a header, the columns are taken in the order of the boxes, from the one pasted into. */
function rolesByPlace(data: Rows, figures: boolean[], list: List, from: number): Block["roles"] {
  const used = range(figures.length).filter((x) => data.some((row) => row[x]));
  const worded = used.filter((x) => !figures[x]);
  // Numbers after a guest's name are their dinner table. Other numbers are row numbers or times.
  const tables = list === "guests" ? used.filter((x) => x > worded[0]) : [];
  const columns = worded.length ? used.filter((x) => !figures[x] || tables.includes(x)) : used;
  const roles = COLUMNS[list].slice(from);
  const across = data.length === 1 && columns.length > roles.length;
  return figures.map((_, x) =>
    columns.includes(x) ? roles[across ? 0 : columns.indexOf(x)] : undefined
  );
}

/** Counts the rows of title at the top, which are single cells above a gap or a wide table. */
function titleRows(rows: Rows): number {
  const start = rows.findIndex((row) => filled(row).length > 1);
  const table = rows.slice(start).every((row) => filled(row).length !== 1);
  const wide = rows.slice(start).every((row) => filled(row).length !== 2);
  return start > 0 && table && (wide || !filled(rows[start - 1]).length) ? start : 0;
}

function blockOf(name: string, rows: Rows, header?: number, target?: Target): Block {
  const start = header === undefined ? titleRows(rows) : header + 1;
  const skipped = range(rows.length).filter((y) => y < start || isTotal(rows[y]));
  const data = rows.filter((row, y) => filled(row).length && !skipped.includes(y));
  const figures = range(rows[0].length).map((x) => {
    const cells = filled(data.map((row) => row[x]));
    return cells.length > 0 && cells.every(isFigure);
  });
  const titles = [...rows.slice(0, header ?? start).map((row) => filled(row)[0]).reverse(), name];
  const hint = titles.map(listNamed).find(Boolean) ?? target?.list;
  const headings = header === undefined ? [] : filled(rows[header]);
  // One word above several columns names the list, not a column.
  const caption = headings.length === 1 && data.some((row) => filled(row).length > 1);
  const list = caption && listNamed(headings[0]) || hint || (name ? undefined : "races");
  const roles = headings.length && !caption
    ? rolesByHeading(rows[header!], figures, hint)
    : list
    ? rolesByPlace(data, figures, list, list === target?.list ? target.column : 0)
    : figures.map(() => undefined);
  return { name, rows, header, roles, skipped };
}

/** A worksheet may hold several tables, one below another, each under its own header. */
export function blocksOf({ name, rows: ragged }: Worksheet, target?: Target): Block[] {
  const width = ragged.reduce((most, row) => Math.max(most, row.length), 0);
  const columns = range(width).filter((x) => ragged.some((row) => row[x]));
  const rows = ragged.map((row) => columns.map((x) => row[x] ?? ""));
  if (!columns.length) return [];
  // A header with nothing between it and the next is only a title. A single word with nothing
  // below it is a name, such as a team called "Class".
  const headers = headersOf(rows).filter((y, at, all) =>
    rows.slice(y + 1, all[at + 1]).some((row) => filled(row).length) ||
    at === all.length - 1 && filled(rows[y]).length > 1
  );
  if (!headers.length) return [blockOf(name, rows, undefined, target)];
  const starts = headers.map((header, at) => {
    const isTitle = (row: string[]) => !filled(row).length || row.some(headingOf);
    while (at && isTitle(rows[header - 1])) header--;
    return at && header;
  });
  return starts.map((start, at) =>
    blockOf(name, rows.slice(start, starts[at + 1]), headers[at] - start, target)
  );
}
