import { useEffect } from "preact/hooks";
import { backend, useAnswer } from "../core/backend/index.ts";
import { t } from "../core/language/i18n.ts";
import { route } from "../core/route.ts";
import { BackupButton } from "../home/Backups.tsx";
import { checkKeeping, erasesUnvisited, putOffReminder, reminderIsDue } from "./keeping.ts";

/**
 * Asks for a backup when the browser has not promised to keep the games. It shows on the first
 * page. In Safari it shows at a table too, since a family may close the tab there and not return.
 */
export function Reminder() {
  const [page] = route.value;
  const shown = !page || (page === "t" && erasesUnvisited);
  useEffect(() => void checkKeeping("persisted"), []);
  const saved = useAnswer(async () => shown ? await backend.savedGames(0) : undefined, [page]).data;
  const played = Math.max(0, ...saved?.games.map((game) => game.updated) ?? []);
  if (!shown || !reminderIsDue(played, page === "t")) return null;
  return (
    <aside class={`paper ${page ? "site-trouble" : "site-reminder"}`} aria-labelledby="reminder">
      <p>
        <strong id="reminder">{t("site.keep_title")}</strong>{" "}
        {t(erasesUnvisited ? "site.keep_safari" : "site.keep")}
      </p>
      <div class="row end">
        <button type="button" class="bare" onClick={putOffReminder}>{t("site.keep_later")}</button>
        <BackupButton />
      </div>
    </aside>
  );
}
