import { useState } from "preact/hooks";
import { Horse } from "../art/Horse.tsx";
import { Icon, type IconName } from "../art/Icon.tsx";
import { backend, useAbout } from "../backend/index.ts";
import { t } from "../lib/i18n.ts";
import { go } from "../lib/route.ts";
import { FileButton, submitted } from "../ui/fields.tsx";
import { complain } from "../ui/Notices.tsx";
import { LanguageButton } from "../ui/Page.tsx";
import type { Mode } from "./NewGame.tsx";
import { SavedGames } from "./SavedGames.tsx";

const MODES: [Mode, IconName][] = [["shared", "screen"], ["party", "phone"], ["alone", "bot"], [
  "banker",
  "bank",
]];

function JoinByCode() {
  const [code, setCode] = useState("");
  const join = () => {
    const typed = code.replace(/[^a-z]/gi, "").toUpperCase() || "-";
    backend.describeTable(typed).then(() => go(`t/${typed}`), complain);
  };
  return (
    <form class="join-code" onSubmit={submitted(join)}>
      <label for="code">{t("home.have_code")}</label>
      <input
        id="code"
        class="code"
        required
        maxLength={8}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={code}
        onInput={(event) => setCode(event.currentTarget.value)}
      />
      <button type="submit" class="gold">{t("home.join")}</button>
    </form>
  );
}

function importSheet(file: File) {
  backend.importSheet(file).then(({ code }) => go(`t/${code}`), complain);
}

export function Home() {
  const about = useAbout().data;
  return (
    <div class="home">
      <header class="hero">
        <LanguageButton />
        <h1>Galoppo</h1>
        <p>{t("home.tagline")}</p>
        <div class="parade">
          {[4, 3, 2, 1, 0].map((horse) => <Horse key={horse} horse={horse} />)}
        </div>
      </header>
      <main class="stack">
        <JoinByCode />
        <nav class="modes" aria-label={t("new.title")}>
          {MODES.map(([mode, icon]) => (
            <a key={mode} class="paper mode" href={`#/new/${mode}`}>
              <Icon name={icon} />
              <strong>{t(`home.${mode}`)}</strong>
              <small>{t(`home.${mode}_hint`)}</small>
            </a>
          ))}
        </nav>
        {about && <SavedGames owner={about.owner} />}
        <div class="row centre on-turf">
          <a class="button" href="#/rules">
            <Icon name="book" />
            {t("rules.title")}
          </a>
          <a class="button" href="#/boards">
            <Icon name="pen" />
            {t("home.boards")}
          </a>
          <a class="button" href="#/print">
            <Icon name="print" />
            {t("home.print")}
          </a>
          <FileButton accept=".toml,.txt" onFile={importSheet}>
            <Icon name="open" />
            {t("home.import")}
          </FileButton>
        </div>
      </main>
      <footer>{t("home.promise")}</footer>
    </div>
  );
}
