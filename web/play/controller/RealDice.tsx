import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { Question } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { ignoreHeldKey } from "../../core/controls/taps.ts";
import { t } from "../../core/language/i18n.ts";
import { listen } from "../../core/listen.ts";
import { Die } from "../../graphics/art/Die.tsx";
import type { View } from "../../wire.d.ts";
import { chosenSpur, comingThrow, forgetSpur, spurrers } from "../palio/spurs.ts";
import { type Role, useTable } from "../table/context.ts";
import { queueInput } from "../table/inputQueue.ts";
import type { Scene } from "../table/scene.ts";

const FACES = [1, 2, 3, 4, 5, 6];
/** Two taps on Undo that are closer together than this count as one. */
const BOUNCE_SECONDS = 0.15;

type Tap = number | "undo";

/**
 * This key changes with every roll and undo, but not with a deal, which must not clear a tapped
 * die.
 */
const rollKey = (view: View) => `${view.turn?.number} ${view.undo?.step}`;

/**
 * The keypad takes one tap for each die, and the last one sends the roll. Undo takes back a roll's
 * first die or else, for the host, the last roll. Taps may run ahead of the table, and keep their
 * order. The keys 1 to 6 and Backspace do the same.
 */
export function RealDice() {
  const table = useTable();
  const { view, mine, role, playback, act } = table;
  const [queued, setQueued] = useState<Tap[]>([]);
  const [asking, setAsking] = useState<number | null>(null);
  // Once in use, the keypad keeps its shape even if a big screen comes or goes.
  const [shape, setShape] = useState<Role>();
  const begun = useRef({ key: "", faces: [] as number[] });
  const undoneAt = useRef(-Infinity);
  const facesFor = (view: View) => begun.current.key === rollKey(view) ? begun.current.faces : [];

  const addDie = async (face: number, scene: Scene) => {
    const { view, mine } = scene, { turn } = view;
    if (!turn) return false;
    const faces = [...facesFor(view), face];
    if (faces.length < comingThrow(scene).dice) {
      begun.current = { key: rollKey(view), faces };
      return true;
    }
    const spur = chosenSpur(scene);
    const rollers = spur ? spurrers(scene) : turn.rollers;
    const player = rollers.find((seat) => mine.playing.includes(seat)) ?? null;
    const taken = await act({ type: "type_roll", turn: turn.number, faces, player, spur });
    // Otherwise the choice would come back if this roll were undone.
    if (taken) forgetSpur();
    begun.current.faces = [];
    return taken;
  };
  const takeBack = ({ view, mine }: Scene) => {
    if (facesFor(view).pop() || !view.undo || !mine.host) return true;
    const { step, cancels_deal, refunds_tickets } = view.undo;
    if (!cancels_deal && !refunds_tickets) return act({ type: "correct", step });
    setAsking(step);
    return false;
  };
  const tap = async (key: Tap) => {
    setShape(shape ?? role);
    setQueued((taps) => [...taps, key]);
    await queueInput(playback, (scene) => key === "undo" ? takeBack(scene) : addDie(key, scene));
    setQueued((taps) => taps.slice(1));
  };
  const undo = () => {
    if (clock.now() - undoneAt.current < BOUNCE_SECONDS) return;
    undoneAt.current = clock.now();
    tap("undo");
  };

  const press = (key: string) => key === "Backspace" ? undo() : tap(Number(key));
  const latestPress = useRef(press);
  latestPress.current = press;
  useLayoutEffect(() =>
    listen("keydown", ({ key, repeat, ctrlKey, metaKey, altKey }) => {
      const elsewhere = document.querySelector("dialog[open], input:focus");
      if (repeat || ctrlKey || metaKey || altKey || elsewhere) return;
      if (/^([1-6]|Backspace)$/.test(key)) latestPress.current(key);
    }), []);

  const { dice } = comingThrow(table);
  const tapped = [...facesFor(view), ...queued];
  return (
    <div class="real-dice" data-shape={shape ?? role}>
      <div class="tapped">
        <p aria-live="polite">
          {tapped.length < 2 && (
            <strong>{dice > 2 ? t("spur.tap") : t("real.tap", { n: dice })}</strong>
          )}
          <span>
            {tapped.map((key, at) =>
              key === "undo" ? <Icon key={at} name="undo" /> : <Die key={at} face={key} />
            )}
          </span>
        </p>
        <button
          type="button"
          class={tapped.length || (mine.host && view.undo) ? "" : "idle"}
          onKeyDown={ignoreHeldKey}
          onClick={undo}
        >
          <Icon name="undo" />
          {t("correct.roll")}
        </button>
      </div>
      <div class="keypad" onKeyDown={ignoreHeldKey}>
        {FACES.map((face) => (
          <button
            key={face}
            type="button"
            class="bare"
            aria-label={String(face)}
            aria-keyshortcuts={String(face)}
            onClick={() => tap(face)}
          >
            <Die face={face} />
          </button>
        ))}
      </div>
      {asking !== null && (
        <Question
          label={t("correct.roll")}
          question={[
            view.undo?.cancels_deal && t("correct.cancels_deal"),
            view.undo?.refunds_tickets && t("ticket.refunded"),
          ].filter(Boolean).join(" ")}
          onConfirm={() => act({ type: "correct", step: asking })}
          onClose={() => setAsking(null)}
        />
      )}
    </div>
  );
}
