import { useLayoutEffect, useState } from "preact/hooks";
import { Die } from "../../art/Die.tsx";
import { t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";

const FACES = [1, 2, 3, 4, 5, 6];

/** One tap for each die on the table; the last one sends the roll. */
export function RealDice({ rollers }: { rollers: number[] }) {
  const { view, mine, action, playback, act } = useTable();
  const [faces, setFaces] = useState<number[]>([]);
  const turn = view.turn!;
  // Not on every change of the turn: a deal or an overdue roll must not wipe a die already tapped.
  useLayoutEffect(() => setFaces([]), [turn.number, view.undo?.step]);
  const busy = Boolean(action) || faces.length >= turn.dice;
  const tap = async (face: number) => {
    // The banker need not wait for the horse: a tap during its run brings it home.
    if (action) playback.skip();
    if (busy) return;
    const thrown = [...faces, face];
    setFaces(thrown);
    if (thrown.length < turn.dice) return;
    if (
      !await act({
        type: "type_roll",
        turn: turn.number,
        faces: thrown,
        player: rollers[0] ?? null,
      })
    ) setFaces([]);
  };
  const typing = mine.rolls_for_others || rollers.length > 0;
  return (
    <div class="real-dice">
      <p aria-live="polite">
        <strong>{t(typing ? "real.tap" : "real.dice", { n: turn.dice })}</strong>
        {faces.map((face, at) => <Die key={at} face={face} />)}
        {faces.length > 0 && faces.length < turn.dice && (
          <button
            type="button"
            class="bare"
            onClick={() => setFaces([])}
          >
            {t("real.clear")}
          </button>
        )}
      </p>
      {typing && (
        <div class="keypad">
          {FACES.map((face) => (
            <button
              key={face}
              type="button"
              class="bare"
              aria-label={String(face)}
              aria-disabled={busy}
              onClick={() => tap(face)}
            >
              <Die face={face} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
