// The board being edited, with its undo history. Unsaved work is kept on the device.
import { useMemo, useState } from "preact/hooks";
import { remembered } from "../lib/device.ts";
import type { Course } from "../wire.d.ts";

const MOST_STEPS = 300;

/** Edits with the same `run` are one step, each applied to the board from before the first. */
export type Change = (edit: (course: Course) => Course, run?: unknown) => void;

type History = { steps: Course[]; at: number; run?: unknown };

/** `slot` is the editor's route, so each board has its own. */
export function unsaved(slot: string) {
  return remembered<Course | null>(`draft.${slot}`, null);
}

function same(one: Course, other: Course): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function useDraft(slot: string, opened: Course) {
  const [kept, history] = useMemo(() => {
    const kept = unsaved(slot);
    const steps = kept.value ? [opened, kept.value] : [opened];
    return [kept, { steps, at: steps.length - 1 } as History];
  }, [slot]);
  const [, redraw] = useState({});
  const { steps, at } = history;

  // The history is changed in place, so that two taps within one frame both count.
  const settle = (next: Partial<History>) => {
    Object.assign(history, { run: undefined }, next);
    const course = history.steps[history.at];
    kept.value = same(course, history.steps[0]) ? null : course;
    redraw({});
  };
  const change: Change = (edit, run) => {
    const continued = run !== undefined && run === history.run;
    const before = history.steps.slice(0, continued ? history.at : history.at + 1);
    const course = edit(before.at(-1)!);
    if (!continued && same(course, before.at(-1)!)) return;
    if (before.length > MOST_STEPS) before.splice(1, 1);
    settle({ steps: [...before, course], at: before.length, run });
  };
  const travel = (by: number) => {
    if (history.steps[history.at + by]) settle({ at: history.at + by });
  };
  return {
    course: steps[at],
    change,
    travel,
    canUndo: at > 0,
    canRedo: at < steps.length - 1,
    changed: kept.value !== null,
    revert: () => change(() => steps[0]),
    forget: () => kept.value = null,
  };
}
