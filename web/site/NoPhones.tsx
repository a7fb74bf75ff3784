import { t } from "../lib/i18n.ts";
import { Picture } from "../pages/ModeCard.tsx";

export function NoPhones() {
  return <p class="no-phones">{t("site.no_phones")}</p>;
}

/** The first page's card, which leads nowhere here. */
export function PhonesCard() {
  return (
    <li class="party no-phones">
      <div class="mode">
        <span class="mode-picture">
          <Picture mode="party" />
        </span>
        <strong>{t("home.party")}</strong>
        <small>{t("site.no_phones")}</small>
      </div>
    </li>
  );
}
