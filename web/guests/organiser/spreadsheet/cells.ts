// This module reads pasted text, a CSV file or a workbook into rows of cells.
import Papa from "papaparse";
import { headingOf } from "./headings.ts";

export type Rows = string[][];
export type Worksheet = { name: string; rows: Rows };

const SEPARATORS = ["\t", ";", ",", "|"];
/** Excel stores a time of day as that time on a day before this year. */
const FIRST_REAL_YEAR = 1905;

export const filled = (row: string[]) => row.filter(Boolean);

const tidy = (cell: string) => cell.normalize().replace(/[\s\p{Cc}]+/gu, " ").trim();

/** Spreadsheets copy a cell such as `"Big" Cup` unquoted, which would swallow the next cells. */
function quoteStrays(text: string, separator: string): string {
  const end = `${separator}\n`;
  const quoted = `("[^"]*(?:""[^"]*)*") *(?=[${end}]|$)`;
  return text.replace(
    new RegExp(`(^|[${end}]) *(?:${quoted}|("[^${end}]*))`, "g"),
    (_, start, proper, stray) => start + (proper ?? `"${stray.replace(/"/g, '""')}"`),
  );
}

function split(text: string, delimiter: string): Rows {
  const { data } = Papa.parse(quoteStrays(text, delimiter), { delimiter, newline: "\n" });
  return data.map((row: string[]) => row.map(tidy));
}

/**
 * The separator is the first that splits two headings, or else most of the lines, or else a tab.
 */
export function readText(typed: string): Rows {
  const text = typed.replace(/^\ufeff?(sep=.\s*\n)?/, "").replace(/\r\n?/g, "\n");
  const readings = SEPARATORS.map((separator) => split(text, separator));
  const headed = (rows: Rows) => rows.some((row) => row.filter(headingOf).length > 1);
  const parted = (rows: Rows, at: number) => {
    const lines = rows.filter((row) => filled(row).length);
    // A list of names such as "Rossi, Mario" has one comma to a line, with a space after it.
    const fewest = SEPARATORS[at] === "," && !/,(?! )/.test(text) ? 3 : 2;
    return 2 * lines.filter((row) => row.length >= fewest).length > lines.length;
  };
  return readings.find(headed) ?? readings.find(parted) ?? readings[0];
}

/** Excel saves text as UTF-8, as UTF-16 with a byte order mark, or as Windows-1252. */
function decode(bytes: Uint8Array): string {
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.subarray(0, 2).join()];
  try {
    return new TextDecoder(marked ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

function shown(value: unknown): string {
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  if (!(value instanceof Date)) return tidy(String(value ?? ""));
  const moment = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString();
  const [day, time] = [moment.slice(0, 10), moment.slice(11, 16)];
  if (value.getUTCFullYear() < FIRST_REAL_YEAR) return time;
  return time === "00:00" ? day : `${day} ${time}`;
}

/** Throws if the file is neither an .xlsx workbook nor text. */
export async function readFile(bytes: Uint8Array): Promise<Worksheet[]> {
  if (bytes.subarray(0, 4).join() === "80,75,3,4") {
    const sheets = await (await import("./workbook.ts")).readWorkbook(bytes);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((it) => it.map(shown)),
    }));
  }
  const text = decode(bytes);
  if (text.includes("\0")) throw new TypeError("The file is not text.");
  return [{ name: "", rows: readText(text) }];
}
