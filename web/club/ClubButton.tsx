import { useEffect, useState } from "preact/hooks";
import { useAnswer } from "../core/backend/index.ts";
import { Icon } from "../core/controls/Icon.tsx";
import { lazyPart } from "../core/controls/lazy.tsx";
import { useSingleTap } from "../core/controls/taps.ts";
import { type Key, t } from "../core/language/i18n.ts";
import { useTableClub } from "../play/club/context.tsx";
import { changer, ownClub } from "../play/club/own.ts";
import { useTable } from "../play/table/context.ts";
import type { ClubAtTable } from "../wire.d.ts";
import { FoundButton } from "./FoundButton.tsx";

const ClubDialog = lazyPart(async () => (await import("./ClubDialog.tsx")).ClubDialog);

/** Picks the text that invites a non-member to join or, at the end, a host to add such players. */
function invitation({ club, seats }: ClubAtTable, own: number[], ending: boolean): Key {
  if (!club!.host) return own.some((seat) => !seats[seat]?.member) ? "club.join" : "club.title";
  const people = seats.filter((seat) => seat.person), guests = people.filter((it) => !it.member);
  return ending && guests.length > people.length / 2 ? "club.enrol_players" : "club.title";
}

/** Opens the table's club. With `offering`, the host can first add this evening to a club. */
export function ClubButton({ offering = false }) {
  const { code, mine } = useTable();
  const { data, reload } = useTableClub();
  const own = useAnswer(() => offering ? ownClub() : undefined, [data === null]).data;
  const [open, setOpen] = useState(false);
  const opened = () => {
    reload();
    setOpen(true);
  };
  const keep = useSingleTap(() => changer(own!.id, opened)({ type: "add_evening", table: code }));
  useEffect(() => setOpen((open) => open && data !== null), [data]);
  const offered = offering && data === null && own !== undefined && mine.host;
  if (!data?.club?.founded && !offered) return null;
  if (offered && !own?.host) {
    return (
      <FoundButton class="gold" table={code} onFounded={opened}>
        <Icon name="cup" />
        {t("club.found")}
      </FoundButton>
    );
  }
  const label = offered ? "club.keep" : invitation(data!, mine.seats, offering);
  return (
    <>
      <button
        type="button"
        class={offering && label !== "club.title" ? "gold" : ""}
        onClick={offered ? keep : () => setOpen(true)}
      >
        <Icon name="cup" />
        {t(label)}
      </button>
      {open && <ClubDialog onClose={() => setOpen(false)} />}
    </>
  );
}
