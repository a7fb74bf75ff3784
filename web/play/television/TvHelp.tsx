import { spacedCode } from "../../core/codes.ts";
import { site } from "../../core/backend/index.ts";
import { t } from "../../core/language/i18n.ts";
import { shortAddress, useAddresses } from "../joining/addresses.ts";
import { useTable } from "../table/context.ts";
import { Browser, Cable, Casting } from "./drawings.tsx";
import { FullScreenButton } from "./FullScreen.tsx";

function OwnBrowser() {
  const { code } = useTable();
  const { address, named } = useAddresses();
  if (!address) return null;
  const typed = (url: string) => <strong class="address">{shortAddress(`${url}tv`)}</strong>;
  return (
    <li>
      <Browser />
      <h3>{t("tv.browser")}</h3>
      <p>{t("tv.browser_open")} {typed(address)}</p>
      {named && <p>{t("tv.browser_named")} {typed(named)}</p>}
      <p>
        {t("tv.browser_code")} <strong class="code">{spacedCode(code)}</strong>
      </p>
      <small>{t("tv.browser_note")}</small>
    </li>
  );
}

/**
 * Explains how to put the game on a television. On the static site there is no address to offer.
 */
export function TvHelp() {
  return (
    <ul class="tv-ways">
      <li>
        <Cable />
        <h3>{t("tv.cable")}</h3>
        <p>{t("tv.cable_how")}</p>
        <small>{t("tv.cable_note")}</small>
        <FullScreenButton worded />
      </li>
      <li>
        <Casting />
        <h3>{t("tv.cast")}</h3>
        <p>{t("tv.cast_how")}</p>
        <small>{t("tv.cast_note")}</small>
      </li>
      {!site && <OwnBrowser />}
    </ul>
  );
}
