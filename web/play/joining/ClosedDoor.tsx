// What a device sees when a table does not admit it.
import { backend } from "../../core/backend/index.ts";
import type { Refusal } from "../../core/backend/refusal.ts";
import { complain } from "../../core/controls/Notices.tsx";
import { t } from "../../core/language/i18n.ts";
import { ShutDoor } from "./Knock.tsx";

type Props = { code: string; refusal: Refusal; tryAgain: () => void };

/** At a paused table, a player who is on a new device can knock from here. */
export function ClosedDoor({ code, refusal, tryAgain }: Props) {
  const knock = (name: string) => backend.knock(code, { name }).then(tryAgain, complain);
  return (
    <section class="door paper stack">
      {refusal.code !== "table_paused"
        ? <strong role="status">{refusal.text}</strong>
        : refusal.params.knock === "waiting"
        ? <strong role="status">{t("door.host_asked")}</strong>
        : <ShutDoor why={refusal.text} onKnock={knock} />}
      {refusal.params.knock === "refused" && <strong role="status">{t("knock.refused")}</strong>}
    </section>
  );
}
