// The draft is the board being edited. The device keeps it in a slot that is named by its route.
import { useEffect, useMemo, useState } from "preact/hooks";
import { isStored, remembered } from "../core/device.ts";
import { randomHex } from "../core/random.ts";
import type { Course } from "../wire.d.ts";
import { type Change, edited, type History, same, travelled } from "./history.ts";

/**
 * `id` makes every save of new work write the same board. `revision` is the one that was opened.
 */
export type Origin = { id: string; revision?: string };

const origins = remembered("drafts", { version: 1, slots: {} as Record<string, Origin> });

export function unsaved(slot: string) {
  return remembered<Course | null>(`draft.${slot}`, null);
}

export function unsavedSlots(): string[] {
  return Object.keys(origins.value.slots).filter((slot) => unsaved(slot).value);
}

function keep(slot: string, course: Course, origin: Origin): void {
  const { slots } = origins.value;
  if (!slots[slot]) origins.value = { ...origins.value, slots: { ...slots, [slot]: origin } };
  unsaved(slot).value = course;
}

export function forget(slot: string): void {
  const { [slot]: _, ...slots } = origins.value.slots;
  origins.value = { ...origins.value, slots };
  unsaved(slot).value = null;
}

/** Makes the work that is still unsaved in a slot follow on from a revision that was just saved. */
export function rebase(slot: string, revision: string): void {
  const { slots } = origins.value;
  origins.value = { ...origins.value, slots: { ...slots, [slot]: { ...slots[slot], revision } } };
}

// Where storage is blocked or full, closing the page would lose the work.
addEventListener("beforeunload", (event) => {
  if (unsavedSlots().some((slot) => !isStored(`draft.${slot}`))) event.preventDefault();
});

export function useDraft(slot: string, opened: Course, revision?: string) {
  const kept = unsaved(slot);
  // The draft is changed in place, so that two taps within one frame both count.
  const draft = useMemo(() => {
    const steps = kept.peek() ? [opened, kept.peek()!] : [opened];
    const history: History = { steps, at: steps.length - 1 };
    const fresh: Origin = { id: randomHex(8), revision };
    return { history, fresh, origin: origins.peek().slots[slot] ?? fresh };
  }, [slot]);
  const [, redraw] = useState({});

  const settle = (history: History) => {
    draft.history = history;
    const course = history.steps[history.at];
    if (same(course, history.steps[0])) forget(slot);
    else keep(slot, course, draft.origin);
    redraw({});
  };
  const change: Change = (edit, run) => settle(edited(draft.history, edit, run));

  // Work done on this board in another tab arrives here as one more step.
  useEffect(() =>
    kept.subscribe((course) => {
      if (!course || same(course, draft.history.steps[draft.history.at])) return;
      draft.origin = origins.peek().slots[slot] ?? draft.origin;
      draft.history = edited(draft.history, () => course);
      redraw({});
    }), [slot]);

  const { steps, at } = draft.history;
  return {
    course: steps[at],
    origin: draft.origin,
    change,
    travel: (by: number) => settle(travelled(draft.history, by)),
    canUndo: at > 0,
    canRedo: at < steps.length - 1,
    changed: kept.value !== null,
    revert: () => {
      draft.origin = draft.fresh;
      change(() => steps[0]);
    },
  };
}
