import { useState } from "preact/hooks";
import { useAbout } from "../../backend/index.ts";
import { t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { Dialog, Question } from "../../ui/Dialog.tsx";
import { submitted } from "../../ui/fields.tsx";
import { horseNames, planOf, programmeOf } from "./plan.ts";
import { PlanFields } from "./PlanFields.tsx";

export function EditProgramme({ onClose }: { onClose: () => void }) {
  const { view, act } = useTable();
  const { data: about, refusal } = useAbout();
  const [first] = useState(() => planOf(view));
  const [plan, setPlan] = useState(first);
  const [leaving, setLeaving] = useState(false);
  const save = async () => {
    const horses = view.evening.phase === "gathering" ? horseNames(plan.horses, about!.stable) : [];
    if (await act({ type: "set_programme", programme: programmeOf(plan), horses })) onClose();
  };
  const title = t("organiser.programme");
  if (leaving) {
    return (
      <Question
        label={title}
        question={t("organiser.unsaved")}
        onConfirm={onClose}
        onClose={() => setLeaving(false)}
      />
    );
  }
  return (
    <Dialog title={title} onClose={() => plan === first ? onClose() : setLeaving(true)}>
      {refusal && <p role="alert">{refusal.text}</p>}
      {about && (
        <form class="stack" onSubmit={submitted(save)}>
          <PlanFields plan={plan} onChange={setPlan} about={about} view={view} />
          <div class="row end dialog-foot">
            <button type="submit" class="primary">{t("organiser.save")}</button>
          </div>
        </form>
      )}
    </Dialog>
  );
}
