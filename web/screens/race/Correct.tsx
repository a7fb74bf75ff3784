import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon.tsx";
import { backend } from "../../backend/index.ts";
import { t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { ConfirmButton, Question } from "../../ui/Dialog.tsx";
import { queueInput, useSingleTap } from "../../ui/taps.ts";
import { keepDraft } from "./resultDraft.ts";

/** Undoes the last roll entered, even one that is still being sent or shown. */
export function UndoRollButton() {
  const { view, mine, action, playback, act } = useTable();
  const [asking, setAsking] = useState<number | null>(null);
  const undo = useSingleTap(() =>
    queueInput(playback, ({ view: { undo } }) => {
      if (!undo) return true;
      if (!undo.cancels_deal) return act({ type: "correct", step: undo.step });
      setAsking(undo.step);
      return false;
    })
  );
  if (!mine.host || view.game.dice !== "real") return null;
  if (view.race!.rolls === 0 && !action) return <CorrectButton />;
  return (
    <>
      <button type="button" onClick={undo}>
        <Icon name="undo" />
        {t("correct.roll")}
      </button>
      {asking !== null && (
        <Question
          label={t("correct.roll")}
          question={t("correct.cancels_deal")}
          onConfirm={() => act({ type: "correct", step: asking })}
          onClose={() => setAsking(null)}
        />
      )}
    </>
  );
}

/** Undoes the entry that ended a race. Chips have been paid, so it asks first. */
export function CorrectButton() {
  const { code, view: { undo, game }, may, act } = useTable();
  if (!undo || !may("correct")) return null;
  const correct = async () => {
    if (game.dice === "results") {
      // Asked of the table, since another device may have entered it.
      const story = await backend.story(code, undo.step).catch(() => null);
      const entered = story?.pages.at(-1);
      if (entered) keepDraft(code, entered.number, entered);
    }
    await act({ type: "correct", step: undo.step });
  };
  return (
    <ConfirmButton
      label={t("correct.result")}
      question={t(undo.withdraws ? "correct.withdraws" : "correct.sure")}
      onConfirm={correct}
    >
      <Icon name="undo" />
      {t("correct.result")}
    </ConfirmButton>
  );
}
