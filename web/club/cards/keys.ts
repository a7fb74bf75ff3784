// The key on a club's card is made of the same letters as a table's code, so that it can be typed.
import { CODE_LETTERS } from "../../rule_tables.ts";

const LENGTH = 20;

export function newCardKey(): string {
  const values = crypto.getRandomValues(new Uint32Array(LENGTH));
  return Array.from(values, (value) => CODE_LETTERS[value % CODE_LETTERS.length]).join("");
}

export const inGroups = (key: string) => key.match(/.{1,5}/g)?.join(" ") ?? "";

/** Finds the key in a card's link, whatever its address, or in its code, however that is spaced. */
export function findCardKey(text: string): string | undefined {
  const linked = text.match(/#\/(?:card|member)\/([\w-]+)/)?.[1];
  const letters = text.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();
  return linked ?? letters.match(`^[${CODE_LETTERS}]{${LENGTH}}$`)?.[0];
}
