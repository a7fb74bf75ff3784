// Letting somebody else throw: passing the dice, and the shout "Tiro io!".
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "../../art/Icon.tsx";
import { list, t } from "../../lib/i18n.ts";
import { useSettling } from "../../lib/settle.ts";
import { useTable } from "../../table/context.ts";
import { namesOf } from "../../table/names.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { useSingleTap } from "../../ui/taps.ts";
import { Faces, PlayerFace, usePresent } from "../tags.tsx";
import { useTurn, vibrate } from "./turn.ts";

export function PassButton() {
  const { view, act } = useTable();
  const { turn: { number: turn }, holder } = useTurn();
  const [openFor, setOpenFor] = useState(0);
  const isBot = (seat: number) => Number(view.seats[seat].bot !== null);
  const others = usePresent().filter((seat) => seat !== holder).sort((a, b) => isBot(a) - isBot(b));
  if (holder === undefined || !others.length) return null;
  const pass = (to: number) => {
    setOpenFor(0);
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

/** For the holder of the dice, when somebody has shouted for them. */
export function ShoutAnswer() {
  const { view, act } = useTable();
  const { turn: { number: turn, callers: [to] }, holder: player } = useTurn();
  const heard = player !== undefined && to !== undefined;
  const settling = useSettling(heard && to);
  const answer = useSingleTap(act);
  useEffect(() => void (heard && vibrate([60, 40, 60])), [heard]);
  if (!heard) return null;
  return (
    <div class={`offer shouted ${settling}`}>
      <h2>
        <PlayerFace seat={to} />
        {t("shout.heard", { player: view.seats[to].name })}
      </h2>
      <div class="row">
        <button
          type="button"
          class="primary"
          onClick={() => answer({ type: "hand_over", player, to, turn })}
        >
          {t("shout.give")}
        </button>
        <button type="button" onClick={() => answer({ type: "keep_dice", player, turn })}>
          {t("shout.keep")}
        </button>
      </div>
    </div>
  );
}

/** This device's seats that are offered the shout, or are waiting for its answer. */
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
