import { useRef, useState } from "preact/hooks";
import { Die } from "../../art/Die.tsx";
import { t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { queueInput } from "../../ui/taps.ts";
import type { View } from "../../wire.d.ts";

const FACES = [1, 2, 3, 4, 5, 6];

/** Changes with every roll and undo, but not with a deal, which must not wipe a tapped die. */
const rollKey = (view: View) => `${view.turn?.number} ${view.undo?.step}`;

/** One tap for each die on the table; the last one sends the roll. Taps may run ahead. */
export function RealDice() {
  const { view, playback, act } = useTable();
  const [queued, setQueued] = useState<number[]>([]);
  const begun = useRef({ key: "", faces: [] as number[] });
  const facesFor = (view: View) => begun.current.key === rollKey(view) ? begun.current.faces : [];
  const tap = async (face: number) => {
    setQueued((faces) => [...faces, face]);
    await queueInput(playback, async ({ view, mine }) => {
      const { turn } = view;
      if (!turn) return false;
      const faces = [...facesFor(view), face];
      if (faces.length < turn.dice) {
        begun.current = { key: rollKey(view), faces };
        return true;
      }
      const player = turn.rollers.find((seat) => mine.playing.includes(seat)) ?? null;
      const taken = await act({ type: "type_roll", turn: turn.number, faces, player });
      begun.current.faces = [];
      return taken;
    });
    setQueued((faces) => faces.slice(1));
  };
  const clear = () => {
    begun.current.faces = [];
    setQueued([]);
  };
  const tapped = [...facesFor(view), ...queued];
  return (
    <div class="real-dice">
      <p aria-live="polite">
        <strong>{t("real.tap", { n: view.turn!.dice })}</strong>
        {tapped.map((face, at) => <Die key={at} face={face} />)}
        {tapped.length > 0 && !queued.length && (
          <button type="button" class="bare" onClick={clear}>{t("real.clear")}</button>
        )}
      </p>
      <div class="keypad">
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            class="bare"
            aria-label={String(face)}
            onClick={() => tap(face)}
          >
            <Die face={face} />
          </button>
        ))}
      </div>
    </div>
  );
}
