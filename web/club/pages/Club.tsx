// A club's pages are shown on their own, or in a dialog at a table.
import { useState } from "preact/hooks";
import { backend, useAnswer } from "../../core/backend/index.ts";
import { Segments } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { Page } from "../../core/controls/Page.tsx";
import { list, t } from "../../core/language/i18n.ts";
import { go } from "../../core/route.ts";
import { Cup } from "../../graphics/art/Trophies.tsx";
import { changer } from "../../play/club/own.ts";
import { FoundButton } from "../FoundButton.tsx";
import { ClubContext } from "./context.ts";
import { Evenings } from "./Evenings.tsx";
import { Fame } from "./Fame.tsx";
import { Manage } from "./Manage.tsx";
import { MemberDialog, People } from "./People.tsx";
import { Seasons } from "./Seasons.tsx";
import { Stable } from "./Stable.tsx";

const TABS = {
  season: ["chart", Seasons],
  people: ["people", People],
  fame: ["cup", Fame],
  stable: ["shoe", Stable],
  evenings: ["slip", Evenings],
} as const;
type Tab = keyof typeof TABS;

type Props = {
  id: string;
  table?: string;
  /** The pages are fetched again when this changes. */
  version?: unknown;
  onChanged: () => void;
};

export function ClubPages({ id, table, version, onChanged }: Props) {
  const { data, refusal, reload } = useAnswer(() => backend.club(id, 0, table), [id, version]);
  const [tab, setTab] = useState<Tab>("season");
  const [shown, showMember] = useState<string>();
  if (!data) return <p role="status">{refusal?.text}</p>;
  const member = (id: string) => data.figures.profiles.find((it) => it.id === id)!;
  const change = changer(id, () => {
    reload();
    onChanged();
  });
  const Open = TABS[tab][1];
  return (
    <ClubContext.Provider value={{ ...data, table, change, member, showMember }}>
      <div class="club stack">
        <Segments
          label={data.name}
          options={Object.keys(TABS) as Tab[]}
          value={tab}
          onChange={setTab}
          show={(name) => (
            <>
              <Icon name={TABS[name][0]} />
              {t(`club.tab.${name}`)}
            </>
          )}
        />
        <Open />
        {data.host && <Manage onCards={reload} onErased={onChanged} />}
      </div>
      {shown && member(shown) && (
        <MemberDialog
          member={member(shown)}
          onClose={() => showMember(undefined)}
        />
      )}
    </ClubContext.Provider>
  );
}

function Founding({ onFounded }: { onFounded: () => void }) {
  return (
    <div class="founding stack">
      <Cup />
      <p>{t("club.pitch")}</p>
      <FoundButton class="primary big" onFounded={onFounded}>{t("club.found")}</FoundButton>
      <p class="hint">{t("club.private")}</p>
      <a class="button" href="#/card">{t("card.find")}</a>
    </div>
  );
}

/** Without an `id`, this shows the device's own club, or offers to start one. */
export function ClubPage({ id }: { id?: string }) {
  const { data: clubs, refusal, reload } = useAnswer(() => backend.clubs());
  const club = clubs?.find((it) => it.id === id) ?? clubs?.[0];
  return (
    <Page title={club?.name ?? t("club.title")}>
      {clubs && clubs.length > 1 && (
        <div class="row centre">
          {[...clubs].sort((a, b) => a.id.localeCompare(b.id)).map((it) => (
            <button
              key={it.id}
              type="button"
              aria-pressed={it === club}
              onClick={() => go(`club/${it.id}`, true)}
            >
              {it.name}
              <small class="clipped">{list(it.people.slice(0, 3).map(({ name }) => name))}</small>
            </button>
          ))}
        </div>
      )}
      <div class="paper">
        {club && club !== clubs?.[0] && (
          <div class="card-offer">
            <p>{t("club.other_in_use", { club: clubs![0].name })}</p>
            <button type="button" onClick={() => changer(club.id, reload)({ type: "use_club" })}>
              {t("club.use")}
            </button>
          </div>
        )}
        {refusal && <p role="alert">{refusal.text}</p>}
        {club && <ClubPages key={club.id} id={club.id} onChanged={reload} />}
        {clubs && !club && <Founding onFounded={reload} />}
      </div>
    </Page>
  );
}
