// Here the host searches the guests, and acts on one of them.
import { useState } from "preact/hooks";
import { ConfirmButton, Dialog, Question } from "../../core/controls/Dialog.tsx";
import { AS_TYPED, submitted, Switch } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { useTable } from "../../play/table/context.ts";
import type { GuestSlip, Request } from "../../wire.d.ts";
import { Search, TeamField, useFound } from "./finding.tsx";
import { PassQr } from "./PassQr.tsx";

function GuestDialog({ slip, onClose }: { slip: GuestSlip; onClose: () => void }) {
  const { actInGrandstand } = useTable();
  const { guest, name: known } = slip.line;
  const [name, setName] = useState(known);
  const [team, setTeam] = useState(slip.line.team);
  const [steward, setSteward] = useState(slip.steward);
  const [moving, setMoving] = useState(false);
  const finish = async (command: Request) => await actInGrandstand(command) && onClose();
  const [leaving, setLeaving] = useState(false);
  const edit = { type: "edit_guest", guest, name, team, steward } as const;
  const edited = name !== known || team !== slip.line.team || steward !== slip.steward;
  const move = async () => setMoving(!edited || await actInGrandstand(edit));
  if (leaving) {
    return (
      <Question
        label={known}
        question={t("organiser.unsaved")}
        onConfirm={onClose}
        onClose={() => setLeaving(false)}
      />
    );
  }
  if (moving) {
    return (
      <Dialog key="pass" title={name} onClose={onClose}>
        <PassQr
          route="guest"
          note={t("organiser.guest_pass", { name })}
          issue={(guest_pass) => actInGrandstand({ type: "issue_guest_pass", guest, guest_pass })}
        />
      </Dialog>
    );
  }
  if (slip.removed) {
    return (
      <Dialog title={known} onClose={onClose}>
        <p>{t("organiser.removed_how")}</p>
        <button
          type="button"
          class="primary"
          onClick={() => finish({ type: "bring_back_guest", guest })}
        >
          {t("organiser.bring_back")}
        </button>
      </Dialog>
    );
  }
  return (
    <Dialog title={known} onClose={() => edited ? setLeaving(true) : onClose()}>
      {slip.held && (
        <>
          <p class="banner">{t("organiser.held_how")}</p>
          <button type="button" onClick={() => finish({ ...edit, allow_name: true })}>
            {t("organiser.allow")}
          </button>
        </>
      )}
      <form
        class="stack"
        onSubmit={submitted(() => finish(edit))}
      >
        <label class="field">
          <span>{t("organiser.find")}</span>
          <input
            {...AS_TYPED}
            required
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <TeamField team={team} onChange={setTeam} />
        {!slip.no_phone && (
          <Switch
            label={t("organiser.steward")}
            hint={t("organiser.steward_hint")}
            on={steward}
            onChange={setSteward}
          />
        )}
        <button type="submit" class="primary">{t("organiser.save")}</button>
      </form>
      <button type="button" onClick={move}>
        <Icon name="phone" />
        {t("organiser.move")}
      </button>
      <ConfirmButton
        label={t("organiser.drop", { name: known })}
        question={t("organiser.remove_sure")}
        onConfirm={() => finish({ type: "remove_guest", guest })}
      />
    </Dialog>
  );
}

export function Guests({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState("");
  const [picked, setPicked] = useState<GuestSlip>();
  const { found, ask } = useFound(text, false);
  const back = () => {
    setPicked(undefined);
    ask();
  };
  return (
    <Dialog title={t("organiser.search")} kind="tall" onClose={onClose}>
      <Search text={text} onText={setText} found={found} onPick={setPicked} />
      {picked && <GuestDialog slip={picked} onClose={back} />}
    </Dialog>
  );
}
