// These notes explain, on the big screen and on the phone, why a phone cannot reach the table.
import { useEffect, useState } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { useTable } from "../table/context.ts";

const PATIENCE_SECONDS = 45;
const CAUSES = ["wifi", "guest", "firewall"] as const;

/** True once the host has waited a while and no other device has opened the table's page. */
export function useNobodyCame(): boolean {
  const { view, mine, room } = useTable();
  const [waited, setWaited] = useState(false);
  const guests = view.seats.some((seat, at) => !seat.bot && !mine.seats.includes(at));
  // A television that is watching does not count, because it does not show that phones can connect.
  const otherScreens = Math.max(0, (room?.big_screens ?? 0) - 1);
  const alone = !guests && (room?.watchers ?? 0) <= otherScreens;
  useEffect(() => {
    setWaited(false);
    if (alone) return clock.after(PATIENCE_SECONDS, () => setWaited(true));
  }, [alone]);
  return waited && alone;
}

export function NobodyCame() {
  return (
    <section class="trouble paper stack">
      <h3>{t("trouble.title")}</h3>
      <ul>
        {CAUSES.map((cause) => (
          <li key={cause}>
            <strong>{t(`trouble.${cause}`)}</strong> {t(`trouble.${cause}_fix`)}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Explains that the server cannot be reached. There is no button, since the page keeps trying. */
export function Unreachable() {
  return (
    <section class="trouble paper stack" role="alert">
      <h2>
        <Icon name="offline" /> {t("unreachable.title")}
      </h2>
      <ul>
        <li>{t("unreachable.wifi")}</li>
        <li>{t("unreachable.computer")}</li>
        <li>{t("unreachable.moved")}</li>
      </ul>
      <p class="hint">{t("unreachable.trying")}</p>
    </section>
  );
}
