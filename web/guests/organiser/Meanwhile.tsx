// This shows a steward what their dialog would hide: the time left to bet, and their own throw.
import { t } from "../../core/language/i18n.ts";
import { useThrow } from "../../play/controller/turn.ts";
import { useTable } from "../../play/table/context.ts";
import { offeredTo, ThrowSeconds } from "../race.tsx";
import { useSecondsLeft } from "../tags.tsx";

function Closing({ deadline }: { deadline: number }) {
  return <span role="timer">{t("table.countdown", { n: useSecondsLeft(deadline) })}</span>;
}

function OwnThrow() {
  const { view, action, thrower } = useTable();
  const { sent, roll } = useThrow();
  if (thrower!.missed) return <>{t("guests.too_late")}</>;
  return (
    <button
      type="button"
      class="primary"
      aria-disabled={sent || !!action}
      onClick={() => roll(null)}
    >
      <span>{t("throw.yours")} {view.evening.horses[view.turn!.horse]}</span>
      {!sent && <ThrowSeconds />}
    </button>
  );
}

function News() {
  const table = useTable();
  const { view: { evening }, slip, deadline, thrower, action } = table;
  const me = slip?.line.guest ?? -1;
  if (evening.settings.paused) return <>{t("table.paused")}</>;
  if (evening.phase === "betting") {
    return deadline === null ? <>{t("bet.open")}</> : <Closing deadline={deadline} />;
  }
  if (offeredTo(table)?.guest === me && action?.kind !== "waiting") return <OwnThrow />;
  const warned = evening.phase === "racing" && thrower?.warned.includes(me);
  return <>{t(warned ? "guests.get_ready" : "organiser.closed")}</>;
}

/** Its height never changes, so nothing below it moves. */
export function Meanwhile() {
  return (
    <p class="meanwhile" aria-live="polite">
      <News />
    </p>
  );
}
