// Finding a table in whatever was typed or pasted.

export const CODE_LETTERS = "BCDFGHJKLMNPRSTVWXZ";
export const CODE_LENGTH = 5;

const LINK = /(?:#\/t|\/tv)\/([a-z]+)((?:\/[\w-]+(?:\/[\w%-]+)?)?)/i;
const letter = `[${CODE_LETTERS}]`;
const word = (pattern: string) => new RegExp(`(?:^|\\P{L})(${pattern})(?!\\p{L})`, "iu");
const WHOLE = word(`${letter}{${CODE_LENGTH}}`);
const SPELT = word(`${letter}(?:\\P{L}*${letter}){${CODE_LENGTH - 1}}`);

/** Takes a code however it is spaced, a message that holds one, or a link to a table or a seat. */
export function findTable(text: string): { code: string; seatPath: string } {
  const plain = text.normalize("NFKC");
  // Mail and chat programs wrap a link in one of their own.
  const unwrapped = plain.replace(/%23/g, "#").replace(/%2F/gi, "/");
  const [, linked, seatPath = ""] = plain.match(LINK) ?? unwrapped.match(LINK) ?? [];
  const words = plain.replace(/https?:\S*/gi, " ");
  const found = linked ?? (words.match(WHOLE) ?? words.match(SPELT))?.[1] ?? words;
  return { code: found.replace(/[^a-z]/gi, "").toUpperCase(), seatPath };
}

/** A name as part of a link. Punctuation is escaped too, so that `findTable` sees where it ends. */
export function nameInLink(name: string): string {
  const escape = (sign: string) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(name).replace(/[.!~*'()]/g, escape);
}
