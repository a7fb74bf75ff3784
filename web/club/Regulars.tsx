// These controls start an evening with a club's members.
import { site } from "../core/backend/index.ts";
import { Icon } from "../core/controls/Icon.tsx";
import { useSingleTap } from "../core/controls/taps.ts";
import { list, t } from "../core/language/i18n.ts";
import { Face } from "../graphics/art/Face.tsx";
import { freeFace } from "../graphics/art/FacePicker.tsx";
import { openTable } from "../play/setup/proposal.ts";
import type { LastEvening, NewSeat, OwnClub } from "../wire.d.ts";

/** People who played on phones are greeted when they scan the new table's code. */
export function SameAgain({ last: { names, phones, ...evening } }: { last: LastEvening }) {
  const open = useSingleTap(() =>
    openTable({ ...evening, phones: phones && !site, same_board: true })
  );
  return (
    <button type="button" class="gold resume" onClick={open}>
      <Icon name="people" />
      {t("club.same_again")}
      <small class="clipped">{list(names)}</small>
    </button>
  );
}

type Props = {
  club: OwnClub;
  guests: NewSeat[];
  most: number;
  onChange: (all: NewSeat[]) => void;
};

/** One tap puts a member in the first blank row. */
export function Regulars({ club, guests, most, onChange }: Props) {
  const named = guests.filter((guest) => guest.name.trim());
  const absent = club.people.filter(({ name }) => !named.some((guest) => guest.name === name));
  if (!absent.length || named.length >= most) return null;
  const seat = (name: string, wanted: number) => {
    const guest = { name, face: freeFace(named.flatMap((it) => it.face ?? []), wanted) };
    const blank = guests.find((it) => !named.includes(it) && it.face === guest.face) ??
      guests.find((it) => !named.includes(it));
    onChange(blank ? guests.map((it) => it === blank ? guest : it) : [...guests, guest]);
  };
  return (
    <div class="row regulars" role="group" aria-label={club.name}>
      {absent.map(({ id, name, face }) => (
        <button
          key={id}
          type="button"
          class="tag"
          onClick={() => seat(name, face)}
        >
          <Face face={face} />
          <span class="clipped">{name}</span>
        </button>
      ))}
    </div>
  );
}
