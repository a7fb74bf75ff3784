// The history keeps whole boards, for undo and redo.
import type { Course } from "../wire.d.ts";

const MOST_STEPS = 300;

export type Edit = (course: Course) => Course;
/** Edits with the same `run` are one step, each applied to the board from before the first. */
export type Change = (edit: Edit, run?: unknown) => void;
export type History = { steps: Course[]; at: number; run?: unknown };

export function same(one: Course, other: Course): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function edited(history: History, edit: Edit, run?: unknown): History {
  const continued = run !== undefined && run === history.run;
  const before = history.steps.slice(0, continued ? history.at : history.at + 1);
  const course = edit(before.at(-1)!);
  if (same(course, before.at(-1)!)) {
    return continued ? { steps: before, at: before.length - 1 } : history;
  }
  if (before.length > MOST_STEPS) before.splice(1, 1);
  return { steps: [...before, course], at: before.length, run };
}

export function travelled(history: History, by: number): History {
  const { steps, at } = history;
  return steps[at + by] ? { steps, at: at + by } : history;
}
