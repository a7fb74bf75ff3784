// The buttons that start a race and throw the dice.
import { useEffect, useRef, useState } from "preact/hooks";
import { clock } from "../../lib/clock.ts";
import { randomHex } from "../../lib/random.ts";
import { t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";

/** A second tap this soon after the first is a bounce, even if the same horse is up again. */
const BOUNCE_SECONDS = 0.6;

function useThrow() {
  const { view, action, act } = useTable();
  const turn = view.turn!.number;
  const [asked, setAsked] = useState({ turn: 0, at: -Infinity });
  const idle = !action && asked.turn !== turn && !view.evening.settings.paused;
  const roll = async (player: number | null) => {
    if (!idle || clock.now() - asked.at < BOUNCE_SECONDS) return;
    setAsked({ turn, at: clock.now() });
    if (!await act({ type: "throw", turn, player, salt: randomHex(8) })) {
      setAsked({ turn: 0, at: -Infinity });
    }
  };
  return { idle, roll };
}

/** The host rolls for somebody on another device. */
export function StandIn({ rollers }: { rollers: number[] }) {
  const { view, mine } = useTable();
  const { idle, roll } = useThrow();
  const { holders, horse } = view.turn!;
  const awaited = holders[horse].find((seat) => !view.seats[seat].bot);
  if (!mine.rolls_for_others || rollers.length || awaited === undefined || !idle) return null;
  return (
    <button type="button" class="stand-in" onClick={() => roll(null)}>
      <span>{t("race.roll_for", { player: view.seats[awaited].name })}</span>
    </button>
  );
}

/** Roll stays in place between goes, so a thumb or the keyboard's focus can rest on it. */
export function RollButtons({ rollers }: { rollers: number[] }) {
  const { view, playing } = useTable();
  const { idle, roll } = useThrow();
  const button = useRef<HTMLButtonElement>(null);
  const myGo = idle && rollers.length > 0;
  useEffect(() => {
    if (!myGo) return;
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([120, 60, 120]);
    const busy = document.activeElement?.closest("dialog, .offer");
    if (!busy) button.current?.focus({ preventScroll: true });
  }, [myGo, view.turn!.number]);
  return (
    <div class={myGo && rollers.length > 1 ? "roll-buttons several" : "roll-buttons"}>
      {!playing.length
        ? <StandIn rollers={rollers} />
        : (myGo ? rollers : [null]).map((seat, at) => (
          <button
            key={at}
            ref={at ? undefined : button}
            type="button"
            class="roll"
            aria-disabled={!myGo}
            onKeyDown={(event) => event.repeat && event.preventDefault()}
            onClick={() => seat !== null && roll(seat)}
          >
            <span>{t(myGo ? "race.roll" : "race.wait")}</span>
            {seat !== null && playing.length > 1 && (
              <small class="clipped">{view.seats[seat].name}</small>
            )}
          </button>
        ))}
    </div>
  );
}

export function StartButton() {
  const { may, act } = useTable();
  const button = useRef<HTMLButtonElement>(null);
  useEffect(
    () => void (document.querySelector("dialog") || button.current?.focus({ preventScroll: true })),
    [],
  );
  if (!may("start")) return null;
  return (
    <div class="roll-buttons">
      <button
        ref={button}
        type="button"
        class="roll"
        onKeyDown={(event) => event.repeat && event.preventDefault()}
        onClick={() => act({ type: "start" })}
      >
        {t("race.start")}
      </button>
    </div>
  );
}
