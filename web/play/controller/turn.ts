// These hooks say what this device may do about the coming roll.
import { useEffect, useRef, useState } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { ignoreHeldKey } from "../../core/controls/taps.ts";
import { chosenSpur, spurrers } from "../palio/spurs.ts";
import { isTicketTime } from "../table/tickets.ts";
import { useTable } from "../table/context.ts";

/** A second tap this soon after the first is a bounce, even if the same horse is up again. */
const BOUNCE_SECONDS = 0.6;

export function useTurn() {
  const table = useTable();
  const { view, mine, playing, action } = table;
  const turn = view.turn!;
  const racing = view.evening.phase === "racing";
  // The table runs a decided race out by itself, and would get there before a tap.
  const runsOut = turn.decided && view.game.dice === "digital";
  const open = racing && !action && !view.evening.settings.paused && !runsOut &&
    !isTicketTime(table);
  const own = (seats: number[]) => open ? seats.filter((seat) => playing.includes(seat)) : [];
  const rollers = own(chosenSpur(table) ? spurrers(table) : turn.rollers);
  return {
    turn,
    racing,
    /** True if the roll can be made now. */
    open,
    /** This is the horse on screen. The previous horse stays until it has finished its move. */
    horse: action?.horse ?? turn.horse,
    /** These seats of this device may roll now. */
    rollers,
    /** This seat of this device holds the dice now, and so may pass them. */
    holder: own(turn.holders[turn.horse]).at(0),
    /** These seats of this device may shout for the dice, or have shouted. */
    shouters: own([...new Set([...turn.may_call, ...turn.callers])]),
    throws: racing && view.game.dice === "digital",
    /** The host keeps the keypad through a pause. */
    types: racing && view.game.dice === "real" &&
      (mine.host || mine.rolls_for_others || rollers.length > 0),
  };
}

/** Makes this device's throw. `sent` is true from the tap until the roll has been shown. */
export function useThrow() {
  const table = useTable();
  const { act, diceRecord } = table;
  const { turn: { number: turn }, open } = useTurn();
  const [asked, setAsked] = useState(0);
  const last = useRef(-Infinity);
  const sent = asked === turn;
  const roll = async (player: number | null) => {
    if (!open || sent || clock.now() - last.current < BOUNCE_SECONDS) return;
    last.current = clock.now();
    setAsked(turn);
    const spur = chosenSpur(table) ?? undefined;
    const send = (salt: string) => act({ type: "throw", turn, player, salt, spur });
    if (!await diceRecord.throw(turn, send, spur)) setAsked(0);
  };
  return { sent, roll };
}

/** Vibrates the phone. Browsers allow it only once the page has been touched, and iPhones never. */
export function vibrate(pattern: number[]): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

/** Buzzes whenever a roll comes to this device. */
export function useBuzzOnGo(): void {
  const { turn, rollers } = useTurn();
  const myGo = rollers.length > 0;
  useEffect(() => void (myGo && vibrate([120, 60, 120])), [myGo, turn.number]);
}

/** Returns the roll button's props. It takes the focus on its turn, and a held key rolls once. */
export function useRollButton(myGo: boolean) {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!myGo) return;
    if (!document.activeElement?.closest("dialog, .offer")) ref.current?.focus();
  }, [myGo, useTurn().turn.number]);
  return { ref, onKeyDown: ignoreHeldKey, "aria-disabled": !myGo };
}

/** Focuses the roll button after a dialog, so that Space rolls instead of reopening the dialog. */
export function focusOnRoll(): void {
  setTimeout(() => {
    const frame = document.querySelector<HTMLElement>(".shared-controls, .controller > section");
    (frame?.querySelector<HTMLElement>("button.roll") ?? frame)?.focus({ preventScroll: true });
  });
}

/**
 * Returns props for the controls' frame, which takes the focus when a focused control disappears.
 */
export function useFocusFrame() {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) ref.current?.focus({ preventScroll: true });
  });
  return { ref, tabIndex: 0 };
}
