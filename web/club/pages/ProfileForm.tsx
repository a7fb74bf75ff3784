import { useState } from "preact/hooks";
import { ConfirmButton, Dialog } from "../../core/controls/Dialog.tsx";
import { submitted } from "../../core/controls/fields.tsx";
import { useSingleTap } from "../../core/controls/taps.ts";
import { t } from "../../core/language/i18n.ts";
import { FacePicker, freeFace } from "../../graphics/art/FacePicker.tsx";
import { DESIGNS } from "../../graphics/art/silks.tsx";
import type { Member } from "../../wire.d.ts";
import { useClub } from "./context.ts";
import { NameField, Portrait, SilksPicker } from "./parts.tsx";

function Merge({ member: { id, name } }: { member: Member }) {
  const { figures, member, change } = useClub();
  const others = figures.profiles.filter((other) => other.id !== id);
  const [into, setInto] = useState(others.at(0)?.id);
  if (!into) return null;
  return (
    <div class="row">
      <label class="field">
        <span>{t("club.same_as")}</span>
        <select value={into} onChange={(event) => setInto(event.currentTarget.value)}>
          {others.map((other) => <option key={other.id} value={other.id}>{other.name}</option>)}
        </select>
      </label>
      <ConfirmButton
        label={t("club.merge")}
        question={t("club.merge_sure", { one: name, other: member(into).name })}
        onConfirm={() => change({ type: "merge_profiles", profile: id, into })}
      />
    </div>
  );
}

/** Edits a member or, without one, adds a new member. */
export function ProfileForm({ member, onClose }: { member?: Member; onClose: () => void }) {
  const { figures: { profiles }, host, change } = useClub();
  const [name, setName] = useState(member?.name ?? "");
  const [face, setFace] = useState(member?.face ?? freeFace(profiles.map((it) => it.face)));
  const [silks, setSilks] = useState(member?.silks ?? profiles.length % DESIGNS);
  const save = useSingleTap(async () => {
    if (await change({ type: "set_profile", name, face, silks, profile: member?.id })) onClose();
  });
  return (
    <Dialog title={t(member ? "club.edit" : "club.add_person")} onClose={onClose}>
      <form class="stack club-form" onSubmit={submitted(save)}>
        <NameField name={name} onName={setName}>
          <Portrait face={face} silks={silks} />
        </NameField>
        <FacePicker face={face} taken={[]} onPick={setFace} />
        <SilksPicker silks={silks} onPick={setSilks} />
        <button type="submit" class="primary">{t("club.save")}</button>
      </form>
      {member && (
        <details>
          <summary>{t(host ? "club.merge_or_delete" : "club.delete_profile")}</summary>
          <div class="stack club-risks">
            {host && <Merge member={member} />}
            <ConfirmButton
              label={t("club.delete_profile")}
              question={t("club.delete_profile_sure", { name: member.name })}
              onConfirm={() => change({ type: "delete_profile", profile: member.id })}
            />
          </div>
        </details>
      )}
    </Dialog>
  );
}
