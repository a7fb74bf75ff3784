import { useRef, useState } from "preact/hooks";
import { backend } from "../core/backend/index.ts";
import { asRefusal } from "../core/backend/refusal.ts";
import { clearComplaint, complain } from "../core/controls/Notices.tsx";
import { go, route } from "../core/route.ts";
import type { Course } from "../wire.d.ts";
import { forget, type Origin, rebase, unsaved } from "./draft.ts";
import { same } from "./history.ts";

const ONLY_AS_NEW = ["no_such_board", "creator_only", "board_changed"];

/** Saves over the board `id`, or makes a new one. If the first is refused, the second is offered. */
export function useSaving(slot: string, origin: Origin, id?: string) {
  const [saving, setSaving] = useState(false);
  const [asNew, setAsNew] = useState(false);
  const underWay = useRef(false);
  const save = async (course: Course) => {
    if (underWay.current) return;
    const page = route.value;
    clearComplaint();
    setSaving(underWay.current = true);
    try {
      const saved = id && !asNew
        ? await backend.changeBoard(id, course, origin.revision ?? "")
        : await backend.createBoard(course, origin.id);
      // The draft is kept if it was edited again while the save was on its way.
      if (same(unsaved(slot).value ?? course, course)) forget(slot);
      else if (saved.id === id) rebase(slot, saved.revision);
      if (route.value === page) go("boards", true);
    } catch (error) {
      complain(error);
      if (ONLY_AS_NEW.includes(asRefusal(error).code)) setAsNew(true);
      setSaving(underWay.current = false);
    }
  };
  return { save, saving, asNew };
}
