import { useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { t } from "../../core/language/i18n.ts";
import type { MeetingAtTable } from "../../wire.d.ts";
import { Briefing } from "./Briefing.tsx";
import { briefGoal } from "./goals.ts";
import { Star } from "./Stars.tsx";

/** This button shows the goal in the top bar, and opens the whole briefing. */
export function GoalButton({ meeting: { number, terms, attempt } }: { meeting: MeetingAtTable }) {
  const [open, setOpen] = useState(false);
  const [main] = terms.goals, [done] = attempt.done;
  const goal = t("ladder.goal", { goal: briefGoal(main) }) + (done ? ` (${done})` : "");
  return (
    <>
      <button type="button" class="goal-button" onClick={() => setOpen(true)}>
        <Star won={attempt.counts} />
        <span class="clipped">{attempt.counts ? goal : t("ladder.void_brief")}</span>
      </button>
      {open && (
        <Dialog
          title={`${number}. ${t(`meeting.${terms.id}`)}`}
          onClose={() => setOpen(false)}
        >
          {!attempt.counts && <p class="loss">{t("ladder.void")}</p>}
          <Briefing meeting={terms} />
        </Dialog>
      )}
    </>
  );
}
