import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../art/Icon.tsx";
import { useAnswer } from "../../backend/index.ts";
import { t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { lazyPart } from "../../ui/lazy.tsx";
import { complain } from "../../ui/Notices.tsx";
import { useSingleTap } from "../../ui/taps.ts";
import { changer, foundClub, ownClub } from "../card.ts";
import { useTableClub } from "./context.tsx";

const ClubDialog = lazyPart(async () => (await import("./ClubDialog.tsx")).ClubDialog);

/** Opens the table's club. With `offering`, the host can first make this evening a club's. */
export function ClubButton({ offering = false }) {
  const { code, mine } = useTable();
  const { data, reload } = useTableClub();
  const own = useAnswer(() => offering ? ownClub() : undefined, [data === null]).data;
  const [open, setOpen] = useState(false);
  const keep = useSingleTap(async () => {
    if (own?.host) await changer(own.id, reload)({ type: "add_evening", table: code });
    else await foundClub(code).then(reload, complain);
    setOpen(true);
  });
  useEffect(() => setOpen((open) => open && data !== null), [data]);
  const offered = offering && data === null && own !== undefined && mine.host;
  if (!data?.club && !offered) return null;
  const guest = !data?.club?.host && mine.seats.some((seat) => !data?.seats[seat]?.member);
  const label = offered
    ? own?.host ? "club.keep" : "club.found"
    : guest
    ? "club.join"
    : "club.title";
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
