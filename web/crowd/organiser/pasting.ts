// Cells copied from a spreadsheet, into a list of names with or without sponsors.
import Papa from "papaparse";

export type Rows = string[][];

// A spreadsheet need not be in the page's language, so these are not among the texts.
const SPONSOR = /^(sponsors?|sponsored by|offert[ao] da)$/i;
const NUMBER = /^(#|n[or°º]?\.?|num(ber|ero)?\.?)$/i;
const NAME = new RegExp(
  "^((race|horse|team|table)( names?| titles?|s)?|names?|titles?|" +
    "(nome( del| della)? )?(cors[ae]|cavall[oi]|squadr[ae]|tavol[oi])|nom[ei]|titol[oi])$",
  "i",
);

const isBlank = (row: string[]) => row.every((cell) => !cell);

function cellsOf(text: string): Rows {
  const lines = text.replace(/\r\n?/g, "\n");
  const parsed = Papa.parse(lines, { delimiter: "\t", newline: "\n" });
  // Spreadsheets do not quote a cell such as `"Big" Al`, whose marks are then part of the name.
  const rows: Rows = parsed.errors.length
    ? lines.split("\n").map((line) => line.split("\t"))
    : parsed.data;
  return rows.map((row) => row.map((cell) => cell.replace(/\s+/g, " ").trim()));
}

/** Drops a header, and puts the sponsors second if it says that they are elsewhere. */
function underHeader(rows: Rows): Rows {
  const [first, ...rest] = rows;
  const isHeading = (cell: string) => [SPONSOR, NUMBER, NAME].some((it) => it.test(cell));
  if (!rest.length || !first.filter(Boolean).every(isHeading)) return rows;
  const sponsors = first.findIndex((cell) => SPONSOR.test(cell));
  // Of "Race, Title", the first only counts them.
  const names = first.map((cell) => NAME.test(cell)).lastIndexOf(true);
  if (sponsors < 0 || names < 0) return rest;
  return rest.map((row) => [row[names] ?? "", row[sponsors] ?? ""]);
}

function withoutNumbering(rows: Rows): Rows {
  const filled = rows.filter((row) => !isBlank(row));
  const numbered = filled.every((row) => /^\d+\.?$/.test(row[0]) && row.length > 1);
  return numbered ? rows.map((row) => row.slice(1)) : rows;
}

/** Blank lines go, unless `keepGaps`: in a column of sponsors, one is a horse that has none. */
export function readPaste(text: string, keepGaps = false): Rows {
  const rows = cellsOf(text);
  const filled = rows.map((row) => !isBlank(row));
  if (!filled.includes(true)) return [];
  const kept = keepGaps
    ? rows.slice(0, filled.lastIndexOf(true) + 1)
    : rows.filter((_, at) => filled[at]);
  return withoutNumbering(isBlank(kept[0]) ? kept : underHeader(kept));
}

/** As in a spreadsheet, the cells overwrite from `row` and `column` on, and the list grows. */
export function pasteInto(rows: Rows, cells: Rows, row: number, column: number): Rows {
  const blank = rows[0].map(() => "");
  const length = Math.max(rows.length, row + cells.length);
  return Array.from(
    { length },
    (_, y) => (rows[y] ?? blank).map((old, x) => cells[y - row]?.[x - column] ?? old),
  );
}
