import { useState } from "preact/hooks";
import { Icon } from "../art/Icon.tsx";
import { soundOn } from "../lib/device.ts";
import { t } from "../lib/i18n.ts";
import { RulesText } from "../pages/Rules.tsx";
import { useTable } from "../table/context.ts";
import { Dialog } from "../ui/Dialog.tsx";
import type { View } from "../wire.d.ts";
import { Invitation } from "./Invitation.tsx";
import { Menu } from "./menu/Menu.tsx";

function title({ evening }: View): string {
  if (evening.phase === "gathering") return "Galoppo";
  if (evening.phase === "ended") return t("final.title");
  return t("table.race", { n: evening.number, of: evening.races });
}

export function TopBar({ onSit }: { onSit?: () => void }) {
  const { code, view } = useTable();
  const [open, setOpen] = useState<"rules" | "menu" | "invite" | null>(null);
  const sound = soundOn.value;
  const close = () => setOpen(null);
  return (
    <header class="bar">
      <h1 class="clipped">{title(view)}</h1>
      {onSit && <button type="button" class="gold" onClick={onSit}>{t("door.sit")}</button>}
      <button
        type="button"
        class="bare roomy-only"
        aria-label={t("invite.open", { code })}
        onClick={() => setOpen("invite")}
      >
        <Icon name="phone" />
        <span class="code">{code}</span>
      </button>
      <button
        type="button"
        class="bare"
        aria-label={t(sound ? "menu.mute" : "menu.unmute")}
        onClick={() => soundOn.value = !sound}
      >
        <Icon name={sound ? "sound" : "mute"} />
      </button>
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
          <RulesText />
        </Dialog>
      )}
      {open === "invite" && (
        <Dialog title={t("invite.title")} onClose={close}>
          <Invitation />
        </Dialog>
      )}
      {open === "menu" && <Menu onClose={close} />}
    </header>
  );
}
