// This asks whose ladder to show.
import { useState } from "preact/hooks";
import { backend, useAnswer } from "../../core/backend/index.ts";
import { submitted } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { clearComplaint, complain } from "../../core/controls/Notices.tsx";
import { useSingleTap } from "../../core/controls/taps.ts";
import { myName } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { FaceButton, myFace } from "../../graphics/art/FacePicker.tsx";
import type { Climber } from "../../wire.d.ts";

type Props = { people: Climber[]; onPick: (person: Climber) => void };

function Newcomer({ people, onPick }: Props) {
  const [name, setName] = useState(people.length ? "" : myName.value);
  const [face, setFace] = useState(myFace.value);
  const begin = useSingleTap(() =>
    backend.addClimber({ name, face }).then((person) => {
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

export function Who({ people, onPick }: Props) {
  const elsewhere = useAnswer(() => people.length ? undefined : backend.householdHasClub()).data;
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
        ? <Newcomer people={people} onPick={onPick} />
        : (
          <button type="button" onClick={() => setAdding(true)}>
            <Icon name="plus" />
            {t("ladder.somebody_new")}
          </button>
        )}
      {elsewhere && <p class="hint">{t("ladder.played_before")}</p>}
    </section>
  );
}
