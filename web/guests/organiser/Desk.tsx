// The organiser's desk shows one next step, and folds the other controls away.
import { useState } from "preact/hooks";
import { backend } from "../../core/backend/index.ts";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Switch } from "../../core/controls/fields.tsx";
import { Icon, type IconName } from "../../core/controls/Icon.tsx";
import { complain } from "../../core/controls/Notices.tsx";
import { useSingleTap } from "../../core/controls/taps.ts";
import { small } from "../../core/device.ts";
import { download } from "../../core/download.ts";
import { language, t } from "../../core/language/i18n.ts";
import { ExportButton } from "../../play/results/finalButtons.tsx";
import { useTable } from "../../play/table/context.ts";
import type { Adjust } from "../../wire.d.ts";
import { rehearse, unsaved } from "./drafts.ts";
import { EditProgramme } from "./EditProgramme.tsx";
import { Guests } from "./Guests.tsx";
import { HostPass } from "./HostPass.tsx";
import { NextStep } from "./NextStep.tsx";
import { planOf } from "./plan.ts";
import { Steward } from "./Steward.tsx";

const SIMULATED = [20, 100, 500];
const EXTRA_SECONDS = 30;
const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

type Closing = { onClose: () => void };

const DIALOGS = {
  search: ["people", Guests],
  steward: ["slip", Steward],
  programme: ["pen", EditProgramme],
  to_phone: ["phone", HostPass],
} satisfies Record<string, [IconName, unknown]>;

function Opener({ name }: { name: keyof typeof DIALOGS }) {
  const [open, setOpen] = useState(false);
  const [icon, Opened] = DIALOGS[name];
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name={icon} />
        {t(`organiser.${name}`)}
      </button>
      {open && <Opened onClose={() => setOpen(false)} />}
    </>
  );
}

/** Points to the names that look rude, which are at the top of the list of guests. */
function HeldNames() {
  const n = useTable().guestTotals?.held ?? 0;
  const [open, setOpen] = useState(false);
  return (
    <>
      {n > 0 && (
        <button type="button" class="gold" onClick={() => setOpen(true)}>
          {t("organiser.held_names", { n })}
        </button>
      )}
      {open && <Guests onClose={() => setOpen(false)} />}
    </>
  );
}

/** Shows the controls that the host of any table has over its guests. */
export function GuestTools() {
  const { code, step, view: { game, evening: { settings, phase } }, act } = useTable();
  const adjust = (change: Omit<Adjust, "type">) => act({ type: "adjust", ...change });
  const saveResults = () =>
    download(backend.resultsXlsx(code, step, language.value), `galoppo-${code}.xlsx`, XLSX)
      .catch(complain);
  return (
    <>
      <div class="menu-grid">
        <Opener name="search" />
        <Opener name="steward" />
        {phase !== "gathering" && (
          <>
            <button type="button" onClick={saveResults}>
              <Icon name="save" />
              {t("organiser.results")}
            </button>
            <ExportButton />
          </>
        )}
      </div>
      <Switch
        label={t("organiser.lock")}
        on={settings.locked}
        onChange={(locked) => adjust({ locked })}
      />
      <Switch
        label={t("organiser.hide_names")}
        on={!settings.guest_names}
        onChange={(hidden) => adjust({ guest_names: !hidden })}
      />
      <Switch
        label={t("organiser.hide_cheers")}
        on={!settings.cheers}
        onChange={(hidden) => adjust({ cheers: !hidden })}
      />
      {!game.night && <HeldNames />}
    </>
  );
}

function Simulate() {
  const { guestTotals, actInGrandstand } = useTable();
  return (
    <div class="field">
      <span>{t("organiser.simulate")}</span>
      <div class="segments" role="group" aria-label={t("organiser.simulate")}>
        {SIMULATED.map((guests) => (
          <button
            key={guests}
            type="button"
            disabled={guests <= (guestTotals?.guests ?? 0)}
            onClick={() => actInGrandstand({ type: "simulate_guests", guests })}
          >
            {guests}
          </button>
        ))}
      </div>
    </div>
  );
}

function Preparations() {
  const { code, view, mine } = useTable();
  const { game, evening } = view;
  const copy = useSingleTap(() => {
    const table = {
      house: { ...game.house, races: evening.races },
      schedina: game.schedina,
      horses: evening.horses,
      countdown: evening.settings.countdown,
    };
    return rehearse(table, planOf(view, mine.guest_list), code).catch(complain);
  });
  return (
    <div class="menu-grid">
      <Opener name="programme" />
      <a class="button" href={`#/night/${code}`}>
        <Icon name="print" />
        {t("organiser.print")}
      </a>
      {evening.phase === "gathering" && !game.night!.rehearsal && (
        <button type="button" onClick={copy}>{t("organiser.rehearse")}</button>
      )}
    </div>
  );
}

function Desk({ onDone }: { onDone?: () => void }) {
  const { code, view: { game, evening: { phase, settings } }, may, act } = useTable();
  const [gathering, ended] = [phase === "gathering", phase === "ended"];
  return (
    <>
      <NextStep onDone={onDone} />
      {game.night!.rehearsal && !ended && <Simulate />}
      {!small.value && <Opener name="to_phone" />}
      {gathering && <Preparations />}
      <details open={ended}>
        <summary>{t("organiser.more")}</summary>
        <div class="stack">
          {!gathering && !ended && (
            <div class="menu-grid">
              <button
                type="button"
                onClick={() => act({ type: "adjust", paused: !settings.paused })}
              >
                <Icon name={settings.paused ? "play" : "pause"} />
                {t(settings.paused ? "host.resume" : "host.pause")}
              </button>
              <button
                type="button"
                disabled={!may("extend_countdown")}
                onClick={() => act({ type: "extend_countdown", seconds: EXTRA_SECONDS })}
              >
                +{EXTRA_SECONDS} s
              </button>
            </div>
          )}
          <GuestTools />
          {!gathering && <Preparations />}
          {small.value && <Opener name="to_phone" />}
        </div>
      </details>
      <HeldNames />
      {unsaved.value[code] && <p class="banner">{t("organiser.unsaved_kept")}</p>}
    </>
  );
}

export function DeskScreen() {
  return (
    <section class="desk paper stack">
      <Desk />
    </section>
  );
}

export function DeskDialog({ onClose }: Closing) {
  return (
    <Dialog title={t("organiser.desk")} kind="desk" onClose={onClose}>
      <Desk onDone={onClose} />
    </Dialog>
  );
}
