// This module chooses which of a horse's backers a camera has room to show.
import { sum } from "../../core/range.ts";
import type { Backer } from "./picture.ts";

/** When `total` is set, the `shown` backers are drawn together, and `others` counts the rest. */
export type Backing = { shown: Backer[]; total?: number; others: number };

/** Up to `inFull` backers are shown with their stakes. Of more, only `faces` are, with a total. */
export function backingOf(backers: Backer[], inFull: number, faces: number): Backing {
  if (backers.length <= inFull) return { shown: backers, others: 0 };
  const shown = [...backers]
    .sort((a, b) => +b.throwing - +a.throwing || +b.owl - +a.owl || b.stake - a.stake)
    .slice(0, faces);
  const total = sum(backers.map((backer) => backer.stake));
  return { shown, total, others: backers.length - shown.length };
}
