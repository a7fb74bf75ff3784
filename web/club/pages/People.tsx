import { useState } from "preact/hooks";
import { site } from "../../core/backend/index.ts";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { Badge, BADGES } from "../../play/club/Badge.tsx";
import type { Member, Rivalry } from "../../wire.d.ts";
import { PassDialog } from "../cards/CardDialog.tsx";
import { useClub } from "./context.ts";
import { MemberButton, Portrait } from "./parts.tsx";
import { ProfileForm } from "./ProfileForm.tsx";

const tally = ({ evenings, wins }: Member) =>
  `${t("club.n_evenings", { n: evenings })} · ${t("club.n_wins", { n: wins })}`;

export function People() {
  const { figures, host, showMember } = useClub();
  const [adding, setAdding] = useState(false);
  return (
    <>
      <h2 class="unseen">{t("club.tab.people")}</h2>
      {!figures.profiles.length && <p>{t("club.people_empty")}</p>}
      <ul class="club-cards">
        {figures.profiles.map((member) => (
          <li key={member.id}>
            <button type="button" onClick={() => showMember(member.id)}>
              <Portrait {...member} />
              <strong class="wrapped">{member.name}</strong>
              <small>{tally(member)}</small>
              <span class="medals">
                {member.badges.slice(-5).map(({ name }) => <Badge key={name} name={name} />)}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {host && (
        <div class="row end">
          <button type="button" onClick={() => setAdding(true)}>
            <Icon name="plus" />
            {t("club.add_person")}
          </button>
        </div>
      )}
      {adding && <ProfileForm onClose={() => setAdding(false)} />}
    </>
  );
}

function Rival({ rivalry: { profile, ahead, behind, level } }: { rivalry: Rivalry }) {
  const words = t("club.rivalry", { ahead, behind, level });
  return (
    <li>
      <MemberButton id={profile} />
      <span class="rivalry" role="img" aria-label={words} title={words}>
        <b>{ahead}</b>
        <span>
          <i style={{ flexGrow: ahead }} />
          <i style={{ flexGrow: level }} />
          <i style={{ flexGrow: behind }} />
        </span>
        <b>{behind}</b>
      </span>
    </li>
  );
}

export function MemberDialog({ member, onClose }: { member: Member; onClose: () => void }) {
  const { host, mine } = useClub();
  const [editing, setEditing] = useState(false);
  const [moving, setMoving] = useState(false);
  const own = host || mine.includes(member.id);
  const earned = member.badges.map((badge) => badge.name);
  return (
    <Dialog title={member.name} kind="wide" onClose={onClose}>
      <div class="member">
        <Portrait {...member} mood="happy" />
        <p>{tally(member)}</p>
        {own && (
          <button
            type="button"
            onClick={() => setEditing(true)}
          >
            <Icon name="pen" />
            {t("club.edit")}
          </button>
        )}
      </div>
      {own && !site && (
        <div class="row end">
          <button type="button" onClick={() => setMoving(true)}>
            <Icon name="phone" />
            {t("card.new_phone")}
          </button>
        </div>
      )}
      {moving && <PassDialog member={member} onClose={() => setMoving(false)} />}
      {member.rivals.length > 0 && (
        <>
          <h3>{t("club.head_to_head")}</h3>
          <ul class="rivalries">
            {member.rivals.map((it) => <Rival key={it.profile} rivalry={it} />)}
          </ul>
        </>
      )}
      <h3>{t("club.badges_of", { n: earned.length, of: BADGES.length })}</h3>
      <ul class="badge-case">
        {[...earned, ...BADGES.filter((name) => !earned.includes(name))].map((name) => (
          <li key={name}>
            <Badge name={name} earned={earned.includes(name)} />
            <span>
              <strong>{t(`badge.${name}`)}</strong>
              {!earned.includes(name) && <span class="unseen">{t("club.not_yet")}</span>}
              <small>{t(`badge.${name}.how`)}</small>
            </span>
          </li>
        ))}
      </ul>
      {editing && <ProfileForm member={member} onClose={() => setEditing(false)} />}
    </Dialog>
  );
}
