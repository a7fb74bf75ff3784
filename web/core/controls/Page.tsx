import type { ComponentChildren } from "preact";
import { language, t } from "../language/i18n.ts";
import { chooseLanguage, languageNames } from "../language/languages.ts";
import { Icon } from "./Icon.tsx";
import { complain } from "./Notices.tsx";

/** This button switches to the next language, which it names in that language. */
export function LanguageButton() {
  const all = Object.keys(languageNames);
  const next = all[(all.indexOf(language.value) + 1) % all.length];
  return (
    <button
      type="button"
      class="bare"
      lang={next}
      onClick={() => chooseLanguage(next).catch(complain)}
    >
      <Icon name="globe" />
      {languageNames[next].name}
    </button>
  );
}

/** This is the frame of every page outside a game. `back` is the route of its back button. */
export function Page(props: { title: string; back?: string; children: ComponentChildren }) {
  return (
    <div class="page">
      <header class="bar">
        <a class="button bare" href={`#/${props.back ?? ""}`} aria-label={t("ui.back")}>
          <Icon name="back" />
        </a>
        <h1>{props.title}</h1>
        <LanguageButton />
      </header>
      <main class="stack">{props.children}</main>
    </div>
  );
}
