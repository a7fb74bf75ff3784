// The meetings are drawn as stops on a track that winds down the page.
import { Icon } from "../../core/controls/Icon.tsx";
import { small } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import { range } from "../../core/range.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { Horse } from "../../graphics/art/Horse.tsx";
import type { Rung } from "../../wire.d.ts";
import { briefGoal } from "./goals.ts";
import { Stars } from "./Stars.tsx";

/** The track runs `LINE` down its row, and swings out by `SWING` to turn. Both are in cells. */
const LINE = 0.27, SWING = 0.47;

function cellOf(at: number, columns: number) {
  const row = Math.floor(at / columns), back = row % 2 === 1;
  return { row, back, column: back ? columns - 1 - at % columns : at % columns };
}

function trackThrough(stops: number, columns: number): string {
  return range(stops).map((at) => {
    const { row, column, back } = cellOf(at, columns);
    const x = column + 0.5, y = row + LINE, out = x + (back ? SWING : -SWING);
    if (!at) return `M0.1 ${y}H${x}`;
    return at % columns ? `H${x}` : `Q${out} ${y - 1} ${out} ${y - 0.5}T${x} ${y}`;
  }).join("");
}

type Props = { rungs: Rung[]; next?: Rung; onPick: (rung: Rung) => void };

export function Course({ rungs, next, onPick }: Props) {
  const columns = small.value ? 2 : Math.ceil(rungs.length / 2);
  const rows = Math.ceil(rungs.length / columns);
  const whole = trackThrough(rungs.length, columns);
  return (
    <div class="ladder-course" style={{ "--columns": columns }}>
      <svg viewBox={`0 0 ${columns} ${rows}`} preserveAspectRatio="none" aria-hidden="true">
        <path class="rails" d={whole} />
        <path class="ahead" d={whole} />
        <path class="behind" d={trackThrough(rungs.filter((it) => it.open).length, columns)} />
      </svg>
      <ol>
        {rungs.map((rung, at) => {
          const { row, column, back } = cellOf(at, columns), { id, rivals, goals } = rung.meeting;
          return (
            <li key={id} style={{ gridArea: `${row + 1} / ${column + 1}` }}>
              <button
                type="button"
                class={`stop ${rung.open ? "" : "shut"} ${back ? "leftwards" : ""}`}
                aria-current={rung === next ? "step" : undefined}
                onClick={() => onPick(rung)}
              >
                <span class="field-of-rivals">
                  {rung === next && <Horse horse={0} facingLeft={back} />}
                  {rivals.map(({ id, face, bot }) => (
                    <Face key={id} face={face} bot={bot} mood={rung.stars ? "sad" : undefined} />
                  ))}
                </span>
                <span class="signpost">
                  <strong>{rung.number}. {t(`meeting.${id}`)}</strong>
                  <small>{briefGoal(goals[0])}</small>
                  {rung.open
                    ? <Stars won={rung.stars} />
                    : (
                      <span class="stars" role="img" aria-label={t("ladder.shut")}>
                        <Icon name="lock" />
                      </span>
                    )}
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
