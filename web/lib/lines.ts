// Line breaks for SVG text, which does not wrap by itself.
import { sum } from "./range.ts";

const CAPITAL_WIDTH = 1.3;

/** Roughly, in small letters. */
function width(text: string): number {
  return sum([...text].map((letter) => letter === letter.toLowerCase() ? 1 : CAPITAL_WIDTH));
}

function cut(text: string, room: number): string {
  if (width(text) <= room) return text;
  const letters = [...text];
  while (width(`${letters.join("")}…`) > room) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

/** The name on at most two lines, broken at a space. `room` is in small letters. */
export function twoLines(name: string, room: number): string[] {
  const words = name.split(" ");
  let first = 1;
  while (first < words.length && width(words.slice(0, first + 1).join(" ")) <= room) first++;
  return [words.slice(0, first), words.slice(first)]
    .filter((line) => line.length)
    .map((line) => cut(line.join(" "), room));
}
