import { Dialog } from "../core/controls/Dialog.tsx";
import { Icon } from "../core/controls/Icon.tsx";
import { t } from "../core/language/i18n.ts";
import { Face } from "../graphics/art/Face.tsx";
import { useTableClub } from "../play/club/context.tsx";
import { useTable } from "../play/table/context.ts";
import { ClubPages } from "./pages/Club.tsx";

/** Shows the club's pages, after offering membership to the non-members that this device plays. */
export function ClubDialog({ onClose }: { onClose: () => void }) {
  const { code: table, view, mine } = useTable();
  const { data, reload, change } = useTableClub();
  if (!data?.club) return null;
  const { id, name, host } = data.club;
  const guests = data.seats.flatMap(({ name, person, member, claims }, seat) =>
    person && !member && !claims && (host || mine.seats.includes(seat)) ? [{ name, seat }] : []
  );
  return (
    <Dialog title={name} kind="wide tall" onClose={onClose}>
      {guests.length > 0 && (
        <div class="row club-guests">
          {guests.map(({ name, seat }) => (
            <button
              key={name}
              type="button"
              class="gold"
              onClick={() => change({ type: "enrol", table, seat: name })}
            >
              <Icon name="plus" />
              <Face face={view.seats[seat].face} />
              {t("club.enrol", { name })}
            </button>
          ))}
        </div>
      )}
      <ClubPages id={id} table={table} version={guests.length} onChanged={reload} />
    </Dialog>
  );
}
