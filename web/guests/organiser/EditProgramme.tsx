import { useState } from "preact/hooks";
import { useAbout } from "../../core/backend/index.ts";
import { Dialog, Question } from "../../core/controls/Dialog.tsx";
import { submitted, unfold } from "../../core/controls/fields.tsx";
import { t } from "../../core/language/i18n.ts";
import { useTable } from "../../play/table/context.ts";
import { carryBack, keepUnsaved, rehearsed, unsaved } from "./drafts.ts";
import { boundsOf, horseNames, plain, type Plan, planOf, programmeOf } from "./plan.ts";
import { PlanFields } from "./PlanFields.tsx";

/** Fits the edits to the night, which may have fixed its horses or races since they were typed. */
function fitted(edited: Plan, now: Plan, { races, horses }: ReturnType<typeof boundsOf>): Plan {
  const same = (row: string[]) => edited.horses.find(([name]) => plain(name) === plain(row[0]));
  const extended = [...edited.races, ...now.races.slice(edited.races.length, races.fewest)];
  return {
    ...edited,
    races: extended.slice(0, races.most),
    horses: horses.fixed ? now.horses.map((row) => same(row) ?? row) : edited.horses,
    teams: [...edited.teams, ...now.teams.slice(edited.teams.length)],
  };
}

export function EditProgramme({ onClose }: { onClose: () => void }) {
  const { code, view, mine, act } = useTable();
  const { data: about, refusal } = useAbout();
  const [leaving, setLeaving] = useState(false);
  const title = t("organiser.programme");
  if (!about) {
    return refusal && (
      <Dialog title={title} onClose={onClose}>
        <p role="alert">{refusal.text}</p>
      </Dialog>
    );
  }
  const [now, edited, bounds] = [
    planOf(view, mine.guest_list),
    unsaved.value[code],
    boundsOf(about, view),
  ];
  const plan = edited ? fitted(edited, now, bounds) : now;
  const finish = () => {
    keepUnsaved(code, undefined);
    onClose();
  };
  const save = async () => {
    const horses = bounds.horses.fixed ? [] : horseNames(plan.horses, about.stable);
    const races = plan.races.length === view.evening.races ? null : plan.races.length;
    if (!await act({ type: "set_programme", programme: programmeOf(plan), horses, races })) return;
    if (edited) carryBack(code, plan);
    finish();
  };
  if (leaving) {
    return (
      <Question
        label={title}
        question={t("organiser.unsaved")}
        onConfirm={finish}
        onClose={() => setLeaving(false)}
      />
    );
  }
  const original = rehearsed.value[code];
  const reach = original === undefined ? "only" : original ? "to_night" : "to_set_up";
  return (
    <Dialog title={title} kind="wide" onClose={() => edited ? setLeaving(true) : onClose()}>
      <form class="stack" onSubmit={submitted(save)} onInvalidCapture={unfold}>
        {view.game.night!.rehearsal && <p class="hint">{t(`organiser.rehearsal_${reach}`)}</p>}
        <PlanFields {...{ plan, about, bounds }} onChange={(plan) => keepUnsaved(code, plan)} />
        <div class="row end dialog-foot">
          <button type="submit" class="primary">{t("organiser.save")}</button>
        </div>
      </form>
    </Dialog>
  );
}
