// These functions find a table's code in whatever was typed or pasted.
import { CODE_LENGTHS, CODE_LETTERS } from "../rule_tables.ts";

const LINK = /(?:#\/t|\/tv)\/([a-z]+)((?:-\w+)?(?:\/[\w-]+(?:\/[\w%-]+)?)?)/i;
const letter = `[${CODE_LETTERS}]`;
const word = (pattern: string) => new RegExp(`(?:^|\\P{L})(${pattern})(?!\\p{L})`, "iu");
const SPELLINGS = [
  ...CODE_LENGTHS.map((length) => word(`${letter}{${length}}`)),
  ...CODE_LENGTHS.map((length) => word(`${letter}(?:\\P{L}*${letter}){${length - 1}}`)),
];

/** A long code is shown in groups of three, which are easier to read out and to type. */
export function spacedCode(code: string): string {
  return code.length === 9 ? code.replace(/(...)(?!$)/g, "$1\u00a0") : code;
}

/**
 * Takes a code however it is spaced, a message that holds one, or a link to a table or a seat.
 * `seatPath` is what follows the code in a link: its secret, a pass and a name.
 */
export function findTable(text: string): { code: string; seatPath: string } {
  const plain = text.normalize("NFKC");
  // Mail and chat programs wrap a link in one of their own.
  const unwrapped = plain.replace(/%23/g, "#").replace(/%2F/gi, "/");
  const [, linked, seatPath = ""] = plain.match(LINK) ?? unwrapped.match(LINK) ?? [];
  const words = plain.replace(/https?:\S*/gi, " ");
  const found = linked ?? SPELLINGS.map((it) => words.match(it)?.[1]).find(Boolean) ?? words;
  return { code: found.replace(/[^a-z]/gi, "").toUpperCase(), seatPath };
}

/** Escapes a name for a link, punctuation included, so that `findTable` can tell where it ends. */
export function nameInLink(name: string): string {
  const escape = (sign: string) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(name).replace(/[.!~*'()]/g, escape);
}
