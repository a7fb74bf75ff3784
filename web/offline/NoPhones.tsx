import { t } from "../core/language/i18n.ts";
import { Picture } from "../home/ModeCard.tsx";

const appLink = document.querySelector<HTMLMetaElement>("meta[name=galoppo-app]")?.content;

function HowToGetTheApp() {
  return (
    <>
      {t("site.no_phones")} {appLink
        ? <a href={appLink} target="_blank" rel="noopener">{t("site.get_app")}</a>
        : t("site.ask_for_app")}
    </>
  );
}

export function NoPhones() {
  return (
    <p class="no-phones">
      <HowToGetTheApp />
    </p>
  );
}

/** This replaces the first page's card for playing with phones, which the static site cannot do. */
export function PhonesCard() {
  return (
    <li class="party no-phones">
      <div class="mode">
        <span class="mode-picture">
          <Picture mode="party" />
        </span>
        <strong>{t("home.party")}</strong>
        <small>
          <HowToGetTheApp />
        </small>
      </div>
    </li>
  );
}
