import { backend } from "../../core/backend/index.ts";
import { ConfirmButton } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { useTable } from "../table/context.ts";
import { keepDraft } from "./resultDraft.ts";

/** Undoes the entry that ended a race. It asks first, because chips have been paid. */
export function CorrectButton() {
  const { code, view: { undo, game }, may, act } = useTable();
  if (!undo || !may("correct")) return null;
  const correct = async () => {
    if (game.dice === "results") {
      // The result is fetched from the table, since another device may have entered it.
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
