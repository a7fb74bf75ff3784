// These two buttons choose to spur or to rein, and show what each would do.
import { Hint } from "../../core/controls/Hint.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { notify } from "../../core/controls/Notices.tsx";
import { ignoreHeldKey, useSinglePick } from "../../core/controls/taps.ts";
import { t } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import { range } from "../../core/range.ts";
import { Die } from "../../graphics/art/Die.tsx";
import { Obstacle, obstacleOf } from "../../graphics/art/Obstacle.tsx";
import type { Reach } from "../../wire.d.ts";
import { useTable } from "../table/context.ts";
import type { Spur } from "../table/diceRecord.ts";
import { queueInput } from "../table/inputQueue.ts";
import type { Scene } from "../table/scene.ts";
import { chosenSpur, spurrers, toggleSpur } from "./spurs.ts";

/** Each button pictures a throw. The last die is the one that is dropped. */
const EXAMPLES = { spur: [6, 5, 1], rein: [1, 2, 6] };

/** Draws the squares ahead of the horse. The likelier a square is, the higher it is lit. */
function Squares({ reach }: { reach: Reach[] }) {
  const most = Math.max(...reach.map(({ ways }) => ways));
  return (
    <span class="likely-squares" aria-hidden="true">
      {reach.map(({ total, ways, status }) => {
        const obstacle = obstacleOf(status);
        return (
          <span key={total} data-status={status} style={{ "--lit": `${100 * ways / most}%` }}>
            {obstacle
              ? <Obstacle kind={obstacle.kind} />
              : status === "finished"
              ? <Icon name="cup" />
              : total}
          </span>
        );
      })}
    </span>
  );
}

/** Draws a token for each spur that a seat has left in this race. */
export function SpursLeft({ seat }: { seat: number }) {
  const n = useTable().view.spurs?.[seat];
  if (!n) return null;
  return (
    <span class="spurs-left" role="img" aria-label={t("spur.left", { n })}>
      {range(n).map((at) => <Icon key={at} name="spur" />)}
    </span>
  );
}

export function SpurHint() {
  const table = useTable();
  const text = t("spur.hint", { n: table.view.game.house.spurs ?? 0 });
  return <Hint topic="spur" text={text} when={spurrers(table).length > 0} />;
}

/** The buttons keep their place while they are not `open`, so that nothing beside them moves. */
export function SpurChoices({ open }: { open: boolean }) {
  const table = useTable();
  const { view, playback } = table;
  const [seat] = open ? spurrers(table) : [];
  const chosen = chosenSpur(table);
  const toggle = (scene: Scene, spur: Spur) => {
    if (toggleSpur(scene, spur)) return true;
    notify(t("spur.none"));
    return false;
  };
  // Taps on a keypad may run ahead of the table, so a spur takes its place among them.
  const pick = useSinglePick((spur: Spur) =>
    view.game.dice === "real"
      ? queueInput(playback, (scene) => toggle(scene, spur))
      : open && toggle(table, spur)
  );
  return (
    <div class="spur-choices" onKeyDown={ignoreHeldKey}>
      {(["spur", "rein"] as const).map((spur) => {
        const way = view.turn!.spurs.find((way) => way.spur === spur);
        const faces = EXAMPLES[spur].slice(view.turn!.dice === 1 ? 1 : 0);
        return (
          <button
            key={spur}
            type="button"
            data-spur={spur}
            aria-pressed={chosen === spur}
            aria-disabled={seat === undefined}
            onClick={() => pick(spur)}
          >
            <b>{t(`spur.${spur}`)}</b>
            <span class="spur-example">
              {faces.map((face, at) => (
                <Die key={at} face={face} dropped={at === faces.length - 1} />
              ))}
            </span>
            {seat !== undefined && <SpursLeft seat={seat} />}
            {way && <Squares reach={way.reach} />}
            {way && <small>{say(way.outlook)}</small>}
          </button>
        );
      })}
    </div>
  );
}
