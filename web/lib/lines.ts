// Fitting text in SVG and on a canvas, where it neither wraps nor is cut short by itself.
import { sum } from "./range.ts";

const CAPITAL_WIDTH = 1.3;

/** Roughly, in small letters. */
function width(text: string): number {
  return sum([...text].map((letter) => letter === letter.toLowerCase() ? 1 : CAPITAL_WIDTH));
}

function lettersOf(text: string): string[] {
  if (!Intl.Segmenter) return [...text];
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
}

/** The text or, if `measure` finds it wider than `room`, its first letters and an ellipsis. */
export function cutToFit(text: string, room: number, measure: (text: string) => number): string {
  const letters = lettersOf(text);
  while (measure(text) > room && letters.pop()) text = `${letters.join("").trim()}…`;
  return text;
}

/** The name on at most two lines, broken at a space. `room` is in small letters. */
export function twoLines(name: string, room: number): string[] {
  const words = name.split(" ");
  let first = 1;
  while (first < words.length && width(words.slice(0, first + 1).join(" ")) <= room) first++;
  return [words.slice(0, first), words.slice(first)]
    .filter((line) => line.length)
    .map((line) => cutToFit(line.join(" "), room, width));
}
