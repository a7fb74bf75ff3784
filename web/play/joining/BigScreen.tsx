// Asking a phone's owner whether they can see a big screen, and letting them change the answer.
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Switch } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { useSettling } from "../../core/controls/settle.ts";
import { t } from "../../core/language/i18n.ts";
import { answerBigScreen, seesBigScreen } from "../table/bigScreen.ts";
import { type Table, useTable } from "../table/context.ts";

/** A larger device always shows the race, and so does a phone when there is no big screen. */
const hasChoice = ({ role, room }: Table) =>
  (role === "phone" || role === "alone") && Boolean(room?.big_screens);

function Question() {
  const { code } = useTable();
  const settling = useSettling(code);
  const answer = (sees: boolean) => () => answerBigScreen(code, sees);
  return (
    <Dialog title={t("far.question")} onClose={answer(false)}>
      <div class={`big-screen-answers ${settling}`}>
        {([["screen", "yes"], ["phone", "no"]] as const).map(([icon, word]) => (
          <button key={word} type="button" onClick={answer(word === "yes")}>
            <Icon name={icon} />
            <strong>{t(`far.${word}`)}</strong>
            <small>{t(`far.${word}_hint`)}</small>
          </button>
        ))}
      </div>
      <small>{t("far.change")}</small>
    </Dialog>
  );
}

/** It never interrupts a race. Until it is answered, the phone shows the race itself. */
export function BigScreenQuestion() {
  const table = useTable();
  const unknown = hasChoice(table) && seesBigScreen(table.code) === undefined;
  return unknown && !["racing", "ended"].includes(table.view.evening.phase) ? <Question /> : null;
}

export function RaceHereSwitch() {
  const table = useTable();
  if (!hasChoice(table)) return null;
  return (
    <Switch
      label={t("show.race_here")}
      on={table.role === "alone"}
      onChange={(on) => answerBigScreen(table.code, !on)}
    />
  );
}
