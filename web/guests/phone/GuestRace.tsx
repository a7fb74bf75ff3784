// During a race, a guest's phone shows their horses, the cheers, and their throw.
import { useEffect } from "preact/hooks";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import { HorseTag } from "../../play/common/tags.tsx";
import { Pad } from "../../play/controller/Roll.tsx";
import { useFocusFrame, useThrow, useTurn, vibrate } from "../../play/controller/turn.ts";
import { Cheers, OwnHorses, WhoIsUp } from "../../play/controller/Watching.tsx";
import { useTable } from "../../play/table/context.ts";
import { guestName } from "../../play/table/names.ts";
import { GuestCourse, offeredTo, throwerOf, ThrowSeconds } from "../race.tsx";
import { billing } from "../tags.tsx";

function OwnThrow() {
  const { action } = useTable();
  const { turn, horse, open } = useTurn();
  const { sent, roll } = useThrow();
  useEffect(() => vibrate([120, 60, 120]), [turn.number]);
  const words = (
    <div class="throw-words" aria-live="assertive">
      <p>{t(action && !sent ? "guests.too_late" : "throw.yours")}</p>
      <h2>
        <HorseTag horse={horse} />
      </h2>
      <p class="throw-outlook">{say(turn.outlook)}</p>
    </div>
  );
  return (
    <Pad myGo={open && !sent} onRoll={() => roll(null)} words={words}>
      {!sent && <ThrowSeconds />}
    </Pad>
  );
}

function AtGate() {
  const { view, call } = useTable();
  return (
    <div class="who-is-up">
      <h2>{billing(view).name || t("race.gate")}</h2>
      <p>{call && say(call)}</p>
    </div>
  );
}

function Controls() {
  const table = useTable();
  const { view, slip, role, action } = table;
  const { racing, turn } = useTurn();
  const [me, thrower] = [slip!.line.guest, throwerOf(table)];
  const throwing = offeredTo(table)?.guest === me && action?.kind !== "waiting";
  const warned = Boolean(table.thrower?.warned.includes(me)) && !turn.decided && !table.hurried;
  useEffect(() => void (warned && !throwing && vibrate([250])), [warned]);
  return (
    <div class={`controller ${throwing ? "throwing" : ""}`} data-role={role}>
      <section aria-label={t("race.turn")} {...useFocusFrame()}>
        {throwing ? <OwnThrow /> : (
          <>
            {racing
              ? <WhoIsUp guest={thrower ? { ...thrower, name: guestName(thrower) } : undefined} />
              : role === "phone" && <AtGate />}
            {warned && (
              <p class="get-ready" role="alert">
                <Icon name="dice" />
                {t("guests.get_ready")}
              </p>
            )}
            <OwnHorses />
            {racing && view.game.dice !== "results" && <Cheers hinted={false} />}
          </>
        )}
      </section>
    </div>
  );
}

export function GuestRace() {
  const { view, role } = useTable();
  if (!view.race || !view.turn) return null;
  return (
    <div class={view.evening.finale ? "race grand" : "race"} data-role={role}>
      {role !== "phone" && <GuestCourse />}
      <div class="race-foot">
        <Controls />
      </div>
    </div>
  );
}
