// These open the organiser's and the steward's screens, which are not part of the first load.
import { useState } from "preact/hooks";
import { Icon } from "../../core/controls/Icon.tsx";
import { lazyPart } from "../../core/controls/lazy.tsx";
import { small } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import { type Table, useTable } from "../../play/table/context.ts";

export const DeskScreen = lazyPart(async () => (await import("./Desk.tsx")).DeskScreen);
export const GuestTools = lazyPart(async () => (await import("./Desk.tsx")).GuestTools);
const DeskDialog = lazyPart(async () => (await import("./Desk.tsx")).DeskDialog);
const Steward = lazyPart(async () => (await import("./Steward.tsx")).Steward);

/**
 * True if the desk is the whole screen, as it is on the phone of a night's host who is not playing.
 */
export function isDesk({ view, mine, slip }: Table): boolean {
  return Boolean(view.game.night) && mine.host && small.value && !slip;
}

export function StaffButton() {
  const table = useTable();
  const [open, setOpen] = useState(false);
  const organises = table.mine.host && table.view.game.night;
  if (organises ? isDesk(table) : !table.slip?.steward) return null;
  const Opened = organises ? DeskDialog : Steward;
  return (
    <>
      <button type="button" class="gold" onClick={() => setOpen(true)}>
        <Icon name={organises ? "crown" : "slip"} />
        <span class={small.value ? "unseen" : ""}>
          {t(organises ? "organiser.desk" : "organiser.steward")}
        </span>
      </button>
      {open && <Opened onClose={() => setOpen(false)} />}
    </>
  );
}
