import { useState } from "preact/hooks";
import { site } from "../core/backend/index.ts";
import { spacedCode } from "../core/codes.ts";
import { Dialog } from "../core/controls/Dialog.tsx";
import { Icon } from "../core/controls/Icon.tsx";
import { lazyPart } from "../core/controls/lazy.tsx";
import { small } from "../core/device.ts";
import { t } from "../core/language/i18n.ts";
import { cameraFor, CameraSwitch } from "../graphics/cameras/Camera.tsx";
import { StaffButton } from "../guests/organiser/doors.tsx";
import { GuestMenu } from "../guests/parts.ts";
import { useTableClub } from "../play/club/context.tsx";
import { DemoButton } from "../play/demo/DemoButton.tsx";
import { Invitation } from "../play/joining/Invitation.tsx";
import { lapOf } from "../play/race/RunningOrder.tsx";
import { RulesText } from "../play/rules/Rules.tsx";
import { Sound } from "../play/sound/Sound.tsx";
import { hasBankerScreen } from "../play/table/bankerScreen.ts";
import { useTable } from "../play/table/context.ts";
import { FullScreenButton } from "../play/television/FullScreen.tsx";
import { TvButton } from "../play/television/TvButton.tsx";
import type { View } from "../wire.d.ts";
import { Menu } from "./parts.tsx";

const GoalButton = lazyPart(async () => (await import("../club/ladder/GoalButton.tsx")).GoalButton);

function title({ evening, race, game }: View): string {
  if (evening.phase === "gathering") return game.night?.name || "Galoppo";
  if (evening.phase === "ended") return t("final.title");
  const name = evening.finale
    ? t("show.gran_premio")
    : t("table.race", { n: evening.number, of: evening.races });
  if (evening.phase !== "racing" || race!.laps === 1 || game.dice === "results") return name;
  return `${name} · ${t("race.lap", { n: lapOf(race!, game.course.board), of: race!.laps })}`;
}

export function TopBar({ onSit }: { onSit?: () => void }) {
  const table = useTable();
  const { code, view, role, mine, slip } = table;
  const { phase } = view.evening;
  const watching = (phase === "gate" || phase === "racing") && view.game.dice !== "results" &&
    role !== "phone" && !hasBankerScreen(table);
  const [open, setOpen] = useState<"rules" | "menu" | "invite" | null>(null);
  const meeting = useTableClub().data?.meeting;
  const guestsPhone = !mine.host && (slip || (view.game.night && small.value));
  const close = () => setOpen(null);
  return (
    <header class="bar">
      <div class="bar-title">
        <h1 class="clipped">{title(view)}</h1>
        {meeting && phase !== "ended" && <GoalButton meeting={meeting} />}
      </div>
      {onSit && (
        <button type="button" class="gold" onClick={onSit}>
          {t(view.game.night ? "guests.instead" : "door.sit")}
        </button>
      )}
      {phase === "gathering" && mine.host && <TvButton kind="bare roomy-only" />}
      <StaffButton />
      {watching && <CameraSwitch camera={cameraFor(view.game)} />}
      <button
        type="button"
        class="bare roomy-only"
        aria-label={t("invite.open", { code })}
        onClick={() => setOpen("invite")}
      >
        <Icon name="phone" />
        {!site && <span class="code">{spacedCode(code)}</span>}
      </button>
      <Sound />
      <FullScreenButton />
      <button
        type="button"
        class="bare"
        aria-label={t("rules.title")}
        onClick={() => setOpen("rules")}
      >
        <Icon name="book" />
        <span class="roomy-only">{t("rules.title")}</span>
      </button>
      <button
        type="button"
        class="bare"
        aria-label={t("menu.title")}
        onClick={() => setOpen("menu")}
      >
        <Icon name="menu" />
        <span class="roomy-only">{t("menu.title")}</span>
      </button>
      {open === "rules" && (
        <Dialog title={t("rules.title")} kind="wide" onClose={close}>
          <DemoButton />
          <RulesText game={view.game} />
        </Dialog>
      )}
      {open === "invite" && (
        <Dialog title={t("invite.title")} onClose={close}>
          <Invitation />
        </Dialog>
      )}
      {open === "menu" && (guestsPhone ? <GuestMenu onClose={close} /> : <Menu onClose={close} />)}
    </header>
  );
}
