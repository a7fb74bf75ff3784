import type { ComponentChildren } from "preact";
import { Icon } from "../art/Icon.tsx";
import { language, t } from "../lib/i18n.ts";

export function LanguageButton() {
  const other = language.value === "it" ? "en" : "it";
  return (
    <button type="button" class="bare" lang={other} onClick={() => language.set(other)}>
      <Icon name="globe" />
      {t("ui.language", {}, other)}
    </button>
  );
}

/** The frame of every page outside a game. `back` is a route. */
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
