// These controls end the haggling at the gate and start the race.
import { ConfirmButton } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { useSettling } from "../../core/controls/settle.ts";
import { useSingleTap } from "../../core/controls/taps.ts";
import { list, t } from "../../core/language/i18n.ts";
import { PlayerFace, usePresent } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { namesOf } from "../table/names.ts";

/** About this many letters of names fit on the gate's line, on the narrowest phone. */
const ROOMY_LETTERS = 22;

function usePeople(): number[] {
  const { seats } = useTable().view;
  return usePresent().filter((seat) => !seats[seat].bot);
}

/** One tap starts the race only on a device that plays every person. Others say they are ready. */
export function StartButton() {
  const { view, mine, playing, openedAt, may, act } = useTable();
  const everyone = usePeople().every((seat) => playing.includes(seat));
  const ready = playing.every((seat) => view.turn!.ready.includes(seat));
  const settling = useSettling(ready);
  const start = () => act({ type: "start" });
  const toggle = useSingleTap(() =>
    Promise.all(playing.map((player) => act({ type: "gate_ready", player, ready: !ready })))
  );
  if (openedAt !== null) return null;
  if (everyone) {
    if (!may("start")) return null;
    return <button type="button" class="gold big start" onClick={start}>{t("race.start")}</button>;
  }
  return (
    <>
      {playing.length > 0 && (
        <button
          type="button"
          class={`${ready ? "" : "gold big end-haggling"} ${settling}`}
          onClick={toggle}
        >
          {t(ready ? "gate.not_ready" : "gate.ready")}
        </button>
      )}
      {mine.host && ready && may("start") && (
        <ConfirmButton
          label={t("gate.start_now")}
          question={t("gate.start_sure")}
          onConfirm={start}
        />
      )}
    </>
  );
}

/** Names the players who are still haggling, or counts them if their names would not fit. */
function Haggling({ seats }: { seats: number[] }) {
  const names = list(namesOf(useTable().view, seats));
  const named = t("gate.haggling", { names });
  if (seats.length === 1 || names.length <= ROOMY_LETTERS) return <>{named}</>;
  return (
    <>
      <span aria-hidden="true">{t("gate.haggling_count", { n: seats.length })}</span>
      <span class="unseen">{named}</span>
    </>
  );
}

/**
 * This takes the place of betting's Ready and has no control, so a late tap on Ready does nothing.
 */
export function GateStatus() {
  const { view, playing, openedAt } = useTable();
  const people = usePeople();
  const haggling = people.filter((seat) => !view.turn!.ready.includes(seat));
  const together = people.every((seat) => playing.includes(seat));
  if (openedAt !== null || view.game.night) return <div class="gate-status" />;
  return (
    <div class="gate-status" role="status">
      {!together && (
        <span class="gate-faces" aria-hidden="true">
          {people.map((seat) => (
            <span key={seat}>
              <PlayerFace seat={seat} />
              {!haggling.includes(seat) && <Icon name="check" />}
            </span>
          ))}
        </span>
      )}
      <span class={together ? "" : "clipped"}>
        {together
          ? t("race.gate_hint")
          : haggling.length
          ? <Haggling seats={haggling} />
          : t("gate.offer_open")}
      </span>
    </div>
  );
}
