import { useState } from "preact/hooks";
import { findCardKey } from "../club/cards/keys.ts";
import { SameAgain } from "../club/Regulars.tsx";
import { backend, site, useAbout, useAnswer } from "../core/backend/index.ts";
import { findTable } from "../core/codes.ts";
import { AS_TYPED, FileButton, submitted } from "../core/controls/fields.tsx";
import { Icon, type IconName } from "../core/controls/Icon.tsx";
import { complain } from "../core/controls/Notices.tsx";
import { LanguageButton } from "../core/controls/Page.tsx";
import { isPublic } from "../core/device.ts";
import { type Key, t } from "../core/language/i18n.ts";
import { go } from "../core/route.ts";
import { Grandstand } from "../graphics/art/Grandstand.tsx";
import { Horse } from "../graphics/art/Horse.tsx";
import { useOwnClub } from "../play/club/own.ts";
import { useSavedGames } from "../play/setup/savedGames.ts";
import { lookUp } from "../play/joining/lookUp.ts";
import { Backups, Expiring } from "./Backups.tsx";
import { ModeCard } from "./ModeCard.tsx";
import { Closed, hasQuit, QuitButton } from "./Quit.tsx";
import { Resume, SavedGames } from "./SavedGames.tsx";

function JoinByCode() {
  const [typed, setTyped] = useState("");
  const join = () => {
    const card = findCardKey(typed);
    if (card) return go(`card/${card}`);
    const { code, seatPath } = findTable(typed);
    if (seatPath) go(`t/${code}${seatPath}`);
    else lookUp(code).then(() => go(`t/${code}`), complain);
  };
  return (
    <form class="join-code" onSubmit={submitted(join)}>
      <label for="code">{t("home.have_code")}</label>
      <input
        id="code"
        class="code"
        required
        {...AS_TYPED}
        autocapitalize="characters"
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <button type="submit" class="gold">{t("home.join")}</button>
    </form>
  );
}

function ImportButton() {
  const [reading, setReading] = useState<string>();
  const read = async (file: File) => {
    setReading(file.name);
    await backend.importSheet(file).then(({ code }) => go(`t/${code}`), complain);
    setReading(undefined);
  };
  return (
    <>
      <FileButton onFile={read} disabled={reading !== undefined}>
        <Icon name="open" />
        {t("home.import")}
      </FileButton>
      <p class="importing" role="status">
        {reading && (
          <>
            {t("home.importing", { file: reading })} <progress aria-hidden="true" />
          </>
        )}
      </p>
    </>
  );
}

type OccasionProps = { to: string; icon: IconName; title: string; hint: Key };

function Occasion({ to, icon, title, hint }: OccasionProps) {
  return (
    <a class="button" href={`#/${to}`}>
      <Icon name={icon} />
      <span>
        {title} <small>{t(hint)}</small>
      </span>
    </a>
  );
}

export function Home() {
  const about = useAbout().data;
  const saved = useSavedGames(about?.owner);
  const { data: club, reload } = useOwnClub();
  const family = useAnswer(() => isPublic ? backend.familyData() : undefined, [saved.games]).data;
  const clubless = club === null;
  const lost = useAnswer(() => clubless ? backend.householdHasClub() : undefined, [clubless]).data;
  if (hasQuit.value) return <Closed />;
  return (
    <div class="home">
      <header class="hero">
        <div class="skyline">
          <Grandstand />
          <h1>Galoppo</h1>
          <p>{t("home.tagline")}</p>
          {about?.may_quit && <QuitButton />}
          <LanguageButton />
        </div>
        <div class="parade">
          {[4, 3, 2, 1, 0].map((horse) => <Horse key={horse} horse={horse} />)}
        </div>
      </header>
      <main class="stack">
        <Expiring data={family} />
        <div class="row centre shortcuts">
          <Resume games={saved.games} />
          {club?.last && <SameAgain last={club.last} />}
        </div>
        <ul class="modes" aria-label={t("new.title")}>
          {!site && <ModeCard mode="party" atOnce />}
          <ModeCard mode="shared" />
          <ModeCard mode="alone" leadsTo="#/ladder" />
          <ModeCard mode="banker" />
          {site && <site.PhonesCard />}
        </ul>
        <div class="occasions on-turf">
          {!site && (
            <Occasion
              to="night"
              icon="people"
              title={t("organiser.night")}
              hint="home.night_hint"
            />
          )}
          <Occasion
            to={lost ? "card" : "club"}
            icon="cup"
            title={club?.name ?? t(lost ? "card.find" : "club.found")}
            hint="home.club_hint"
          />
        </div>
        <div class="home-links">
          <a class="button bare" href="#/demo">
            <Icon name="play" />
            {t("demo.button")}
          </a>
          {!site && <JoinByCode />}
        </div>
        <details class="home-more">
          <summary>{t("home.more")}</summary>
          <div class="stack">
            <div class="row centre on-turf">
              <a class="button" href="#/rules">
                <Icon name="book" />
                {t("rules.title")}
              </a>
              {lost && (
                <a class="button" href="#/club">
                  <Icon name="cup" />
                  {t("club.found")}
                </a>
              )}
              <a class="button" href="#/boards">
                <Icon name="pen" />
                {t("home.boards")}
              </a>
              <a class="button" href="#/print">
                <Icon name="print" />
                {t("home.print")}
              </a>
              {(site || isPublic || about?.owner) && (
                <Backups onRestored={() => [saved.loadAfter([]), reload()]} />
              )}
              <ImportButton />
            </div>
            <SavedGames {...saved} />
          </div>
        </details>
      </main>
      <footer>
        {t("home.promise")} {isPublic && <a href="#/stored">{t("stored.title")}</a>}
      </footer>
    </div>
  );
}
