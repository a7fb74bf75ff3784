import { Icon } from "../../art/Icon.tsx";
import { t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { ConfirmButton } from "../../ui/Dialog.tsx";

/** Undoes the last typed roll or result. Once chips have been paid, it asks first. */
export function CorrectButton() {
  const { view: { undo, evening }, may, act } = useTable();
  if (!undo || !may("correct")) return null;
  const correct = () => act({ type: "correct", step: undo.step });
  if (evening.phase === "racing") {
    return (
      <button type="button" onClick={correct}>
        <Icon name="undo" />
        {t("correct.roll")}
      </button>
    );
  }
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
