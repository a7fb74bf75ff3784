// Dice are thrown with a phone's whole screen, a shared screen's button, or the host's button.
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Hint } from "../../core/controls/Hint.tsx";
import { list, t } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import { range, sum } from "../../core/range.ts";
import { Die } from "../../graphics/art/Die.tsx";
import { Hand, Owl } from "../../graphics/art/Owl.tsx";
import { kept } from "../../graphics/timeline/kept.ts";
import { Faces, HorseTag, PlayerFace } from "../common/tags.tsx";
import { SpurChoices, SpurHint } from "../palio/SpurChoices.tsx";
import { chosenSpur, comingThrow } from "../palio/spurs.ts";
import { useTable } from "../table/context.ts";
import { namesOf } from "../table/names.ts";
import { useRollButton, useThrow, useTurn } from "./turn.ts";

const SWIPE_PIXELS = 30;

/** With this button the host rolls for somebody on another device. */
export function StandIn() {
  const { view, mine } = useTable();
  const { turn, open, rollers } = useTurn();
  const { sent, roll } = useThrow();
  const awaited = turn.holders[turn.horse].find((seat) => !view.seats[seat].bot);
  if (!mine.rolls_for_others || rollers.length || awaited === undefined || !open) return null;
  return (
    <button type="button" class="stand-in" aria-disabled={sent} onClick={() => roll(null)}>
      <span class="clipped">{t("race.roll_for", { player: view.seats[awaited].name })}</span>
    </button>
  );
}

export function ThrowHints({ seat }: { seat: number | undefined }) {
  const { stakes } = useTable();
  const { horse } = useTurn();
  if (seat === undefined) return null;
  return (
    <>
      <Hint topic="throw" />
      <SpurHint />
      <Hint topic="owl" when={Boolean(stakes?.owls[horse].includes(seat))} />
    </>
  );
}

/** Returns props for a button that follows a finger upwards, and calls `onSwipe` when let go. */
function useSwipeUp(onSwipe: () => void) {
  const from = useRef<number | null>(null);
  const lift = (event: PointerEvent, y = event.clientY) => {
    const pixels = Math.max(0, (from.current ?? y) - y);
    (event.currentTarget as HTMLElement).style.setProperty("--lift", `${-pixels}px`);
    return pixels;
  };
  const drop = (event: PointerEvent) => {
    from.current = null;
    lift(event);
  };
  return {
    onPointerDown(event: PointerEvent) {
      from.current = event.clientY;
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    },
    onPointerMove: (event: PointerEvent) => lift(event),
    onPointerUp(event: PointerEvent) {
      if (lift(event) >= SWIPE_PIXELS) onSwipe();
      drop(event);
    },
    onPointerCancel: drop,
  };
}

/** Tells a seat that it is their throw, for which horse, and what depends on it. */
export function ThrowWords({ seat }: { seat: number }) {
  const { view, playing, stakes } = useTable();
  const { turn, horse, rollers, holder } = useTurn();
  const hand = stakes?.hands[seat];
  const player = view.seats[seat].name;
  const late = rollers.length > 0 && turn.overdue && holder === undefined;
  return (
    <div class="throw-words" aria-live="polite">
      <p>
        {late
          ? t("race.overdue", { names: list(namesOf(view, rollers), "disjunction") })
          : t(playing.length > 1 ? "throw.named" : "throw.yours", { player })}
      </p>
      <h2>
        <HorseTag horse={horse} />
      </h2>
      <p class="throw-outlook">{say(turn.outlook)}</p>
      <p class="omens">
        {stakes?.owls[horse].includes(seat) && (
          <span class="owl-omen">
            <Owl />
            {t("throw.owl")}
          </span>
        )}
        {hand && (
          <span>
            <Hand kind={hand} />
            {t(`throw.${hand}`)}
          </span>
        )}
      </p>
    </div>
  );
}

type PadProps = {
  myGo: boolean;
  onRoll: () => void;
  words: ComponentChildren;
  children?: ComponentChildren;
};

/**
 * Shows a throw from its turn until the horse has moved. The faces show only once the dice land.
 */
export function Pad({ myGo, onRoll, words, children }: PadProps) {
  const table = useTable();
  const { spur, dice } = comingThrow(table);
  const landed = table.action?.kind === "landed" ? table.action.roll : null;
  return (
    <div
      class={table.view.turn!.may_spur.length ? "throw-pad with-spurs" : "throw-pad"}
      data-spur={spur ?? undefined}
      data-dice={landed ? "landed" : myGo ? "held" : "thrown"}
    >
      {words}
      <button
        type="button"
        class="roll"
        {...useRollButton(myGo)}
        {...useSwipeUp(onRoll)}
        onClick={onRoll}
      >
        <span class="throw-dice">
          {(landed?.faces ?? range(dice).map(() => 0)).map((face, at) => (
            <Die
              key={at}
              face={face}
              dropped={at === landed?.dropped}
            />
          ))}
        </span>
        <span>
          <b>
            {landed ? sum(kept(landed)) : t(myGo ? "race.roll" : "throw.air")}
          </b>
          {myGo && <small>{t(spur ? `spur.keeps_${spur}` : "throw.how")}</small>}
        </span>
      </button>
      {children}
    </div>
  );
}

export function ThrowPad({ seat }: { seat: number }) {
  const { turn, rollers } = useTurn();
  const { sent, roll } = useThrow();
  const myGo = rollers.length > 0 && !sent;
  const thrower = rollers.includes(seat) ? seat : rollers[0];
  return (
    <Pad myGo={myGo} onRoll={() => roll(thrower)} words={<ThrowWords seat={seat} />}>
      {turn.may_spur.includes(seat) && <SpurChoices open={myGo} />}
      {myGo && rollers.length > 1 && (
        <Faces
          seats={rollers.filter((other) => other !== seat)}
          label={(name) => `${t("race.roll")} ${name}`}
          onPick={roll}
        />
      )}
    </Pad>
  );
}

/** The Roll button stays in place between turns, so a mouse or the focus can rest on it. */
export function RollButtons() {
  const table = useTable();
  const { view, playing } = table;
  const spur = chosenSpur(table) ?? undefined;
  const { rollers } = useTurn();
  const { sent, roll } = useThrow();
  const myGo = rollers.length > 0 && !sent;
  const { ref, ...props } = useRollButton(myGo);
  return (
    <div class="roll-buttons" data-spur={spur}>
      {(myGo ? rollers : [null]).map((seat, at) => (
        <button
          key={at}
          ref={at ? undefined : ref}
          type="button"
          class="roll"
          {...props}
          onClick={() => seat !== null && roll(seat)}
        >
          {seat !== null && <PlayerFace seat={seat} />}
          <span>
            {t("race.roll")}
            {seat !== null && playing.length > 1 && (
              <small class="clipped">{view.seats[seat].name}</small>
            )}
          </span>
        </button>
      ))}
    </div>
  );
}
