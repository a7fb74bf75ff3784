// Which of a horse's backers a camera has room for.
import { sum } from "../../core/range.ts";
import type { Backer } from "./picture.ts";

/** With a `total`, those `shown` stand in a huddle, and `others` are left out of it. */
export type Backing = { shown: Backer[]; total?: number; others: number };

/** Up to `inFull` backers each show a stake. More show the `faces` that matter most, and a total. */
export function backingOf(backers: Backer[], inFull: number, faces: number): Backing {
  if (backers.length <= inFull) return { shown: backers, others: 0 };
  const shown = [...backers]
    .sort((a, b) => +b.throwing - +a.throwing || +b.owl - +a.owl || b.stake - a.stake)
    .slice(0, faces);
  const total = sum(backers.map((backer) => backer.stake));
  return { shown, total, others: backers.length - shown.length };
}
