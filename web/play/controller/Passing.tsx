// These controls let somebody else throw, by passing the dice or by the shout "Tiro io!".
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { useSettling } from "../../core/controls/settle.ts";
import { useSingleTap } from "../../core/controls/taps.ts";
import { list, t } from "../../core/language/i18n.ts";
import { Faces, PlayerFace, usePresent } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { namesOf } from "../table/names.ts";
import { focusOnRoll, useTurn, vibrate } from "./turn.ts";

export function PassButton() {
  const { view, act } = useTable();
  const { turn: { number: turn }, holder } = useTurn();
  const [openFor, setOpenFor] = useState(0);
  const isBot = (seat: number) => Number(view.seats[seat].bot !== null);
  const others = usePresent().filter((seat) => seat !== holder).sort((a, b) => isBot(a) - isBot(b));
  if (holder === undefined || !others.length) return null;
  const pass = (to: number) => {
    setOpenFor(0);
    focusOnRoll();
    act({ type: "hand_over", player: holder, to, turn });
  };
  return (
    <>
      <button type="button" onClick={() => setOpenFor(turn)}>
        <Icon name="hand" />
        {t("race.pass")}
      </button>
      {openFor === turn && (
        <Dialog title={t("race.hand_over")} onClose={() => setOpenFor(0)}>
          <Faces seats={others} label={(player) => t("race.hand_to", { player })} onPick={pass} />
        </Dialog>
      )}
    </>
  );
}

/** Lets the holder of the dice choose among those who have shouted for them. */
export function ShoutAnswer() {
  const { view, act } = useTable();
  const { turn: { number: turn, callers }, holder: player } = useTurn();
  const heard = player === undefined ? 0 : callers.length;
  const settling = useSettling(heard);
  const answer = useSingleTap(act);
  useEffect(() => void (heard && vibrate([60, 40, 60])), [heard]);
  if (player === undefined || !heard) return null;
  const names = namesOf(view, callers);
  return (
    <div class={`offer shouted ${settling}`}>
      <h2>
        {heard === 1 && <PlayerFace seat={callers[0]} />}
        {t("shout.heard", { player: list(names) })}
      </h2>
      <div class="row">
        {callers.map((to, at) => (
          <button
            key={to}
            type="button"
            class="primary"
            onClick={() => answer({ type: "hand_over", player, to, turn })}
          >
            <span class="clipped">
              {heard === 1 ? t("shout.give") : t("shout.give_to", { player: names[at] })}
            </span>
          </button>
        ))}
        <button type="button" onClick={() => answer({ type: "keep_dice", player, turn })}>
          {t("shout.keep")}
        </button>
      </div>
    </div>
  );
}

/** Returns this device's seats that may shout for the dice, or are waiting for an answer. */
export function useShouters(): number[] {
  const { shouters, turn } = useTurn();
  const big = useTable().drama === "big";
  return shouters.filter((seat) => big || turn.callers.includes(seat));
}

export function Shout({ seats, children }: { seats: number[]; children?: ComponentChildren }) {
  const { view, playing, act } = useTable();
  const { number: turn, horse, holders, callers } = useTurn().turn;
  const shout = (player: number) => act({ type: "call_dice", player, turn });
  const quiet = seats.filter((seat) => !callers.includes(seat));
  return (
    <div class={`shout ${useSettling(turn)}`}>
      {children}
      <p role="status">
        {quiet.length
          ? t("shout.ask", { horse: view.evening.horses[horse] })
          : t("shout.sent", { player: list(namesOf(view, holders[horse])) })}
      </p>
      <div class="row">
        {quiet.map((seat) => (
          <button
            key={seat}
            type="button"
            class="gold big"
            onClick={() => shout(seat)}
          >
            <span>
              {t("shout.button")}
              {playing.length > 1 && <small class="clipped">{view.seats[seat].name}</small>}
            </span>
          </button>
        ))}
      </div>
    </div>
  );
}
