import { t } from "../core/language/i18n.ts";
import { storageTrouble } from "./engine.ts";
import { installed } from "./updates.ts";

/** Says where the site keeps its games, and whether it works offline. */
export function StorageNote() {
  return (
    <>
      <p>{t(storageTrouble.value ? `site.storage_${storageTrouble.value}` : "site.kept")}</p>
      <p>{t(installed.value ? "site.offline" : isSecureContext ? "site.online" : "site.http")}</p>
    </>
  );
}
