// Finding out whose ladder to show. A first player gets a club and a profile without asking.
import { useState } from "preact/hooks";
import { Face } from "../../art/Face.tsx";
import { Icon } from "../../art/Icon.tsx";
import { backend } from "../../backend/index.ts";
import { myName } from "../../lib/device.ts";
import { t } from "../../lib/i18n.ts";
import { FaceButton, myFace } from "../../ui/FacePicker.tsx";
import { submitted } from "../../ui/fields.tsx";
import { clearComplaint, complain } from "../../ui/Notices.tsx";
import { useSingleTap } from "../../ui/taps.ts";
import type { ClubCard, ClubPerson } from "../../wire.d.ts";
import { foundClub, ownClub } from "../card.ts";

/** Those whom this device may play for. */
export const climbers = (club: ClubCard | null) =>
  club?.people.filter((person) => club.host || person.mine) ?? [];

async function enrol(name: string, face: number): Promise<ClubPerson> {
  const club = await ownClub() ?? await foundClub();
  await backend.changeClub(club.id, { type: "set_profile", name, face });
  const known = club.people.map((person) => person.id);
  return (await ownClub())!.people.find((person) => !known.includes(person.id))!;
}

type Props = { club: ClubCard | null; onPick: (person: ClubPerson) => void };

function Newcomer({ club, onPick }: Props) {
  const [name, setName] = useState(club?.people.length ? "" : myName.value);
  const [face, setFace] = useState(myFace.value);
  const begin = useSingleTap(() =>
    enrol(name, face).then((person) => {
      clearComplaint();
      if (!myName.value) [myName.value, myFace.value] = [person.name, face];
      onPick(person);
    }, complain)
  );
  return (
    <form class="stack" onSubmit={submitted(begin)}>
      <div class="inline-form">
        <FaceButton label={t("ladder.your_face")} face={face} taken={[]} onPick={setFace} />
        <input
          required
          aria-label={t("ladder.your_name")}
          placeholder={t("ladder.your_name")}
          autocomplete="given-name"
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </div>
      <button type="submit" class="primary big">{t("ladder.begin")}</button>
    </form>
  );
}

export function Who({ club, onPick }: Props) {
  const people = climbers(club);
  const [adding, setAdding] = useState(!people.length);
  return (
    <section class="paper stack climbers">
      <h2>{t("ladder.who")}</h2>
      <p class="hint">{t("ladder.pitch")}</p>
      {people.length > 0 && (
        <div class="faces">
          {people.map((person) => (
            <button
              key={person.id}
              type="button"
              onClick={() => onPick(person)}
            >
              <Face face={person.face} />
              <span class="clipped">{person.name}</span>
            </button>
          ))}
        </div>
      )}
      {adding
        ? <Newcomer club={club} onPick={onPick} />
        : club?.host && (
          <button type="button" onClick={() => setAdding(true)}>
            <Icon name="plus" />
            {t("ladder.somebody_new")}
          </button>
        )}
    </section>
  );
}
