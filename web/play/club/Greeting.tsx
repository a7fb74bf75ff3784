import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useSingleTap } from "../../core/controls/taps.ts";
import { t } from "../../core/language/i18n.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { freeFace } from "../../graphics/art/FacePicker.tsx";
import type { ClubPerson } from "../../wire.d.ts";
import { useTakenFaces } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { useTableClub } from "./context.tsx";

/** Seats a returning phone in one tap. `children` is the form for anybody else. */
export function Greeting({ children }: { children: ComponentChildren }) {
  const { view, act } = useTable();
  const { data, refusal } = useTableClub();
  const [stranger, setStranger] = useState(false);
  const taken = useTakenFaces();
  const sit = useSingleTap(({ name, face }: ClubPerson) =>
    act({ type: "sit", name, face: freeFace(taken, face) })
  );
  if (data === undefined && !refusal) return null;
  const known = data?.club?.people.filter(({ mine, name }) =>
    mine && !view.seats.some((seat) => seat.name === name)
  );
  if (!known?.length || stranger) return <>{children}</>;
  return (
    <div class="greeting stack">
      <p>{t("club.welcome_back", { club: data!.club!.name })}</p>
      {known.map((person) => (
        <button
          key={person.id}
          type="button"
          class="primary big"
          onClick={() => sit(person)}
        >
          <Face face={person.face} mood="happy" />
          <span>{t("club.sit_as", { name: person.name })}</span>
        </button>
      ))}
      <button type="button" onClick={() => setStranger(true)}>{t("club.somebody_else")}</button>
    </div>
  );
}
