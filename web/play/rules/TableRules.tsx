// This module puts a table's house rules into sentences.
import { type Key, t } from "../../core/language/i18n.ts";
import { HOUSE_SPECS } from "../../rule_tables.ts";
import type { GameView, HouseRules } from "../../wire.d.ts";

type Spec = typeof HOUSE_SPECS[number];

/** Each house rule has its own number, and the number of the rule that it qualifies. */
const NUMBERS: Partial<Record<keyof HouseRules, { own: string; qualifies: string }>> = {
  starting_money: { own: "8.1", qualifies: "1.3" },
  loan: { own: "8.3", qualifies: "1.6" },
  max_horses_backed: { own: "8.2", qualifies: "2.2" },
  max_stake: { own: "8.2", qualifies: "2.3" },
  dice_right: { own: "8.4", qualifies: "4.2" },
  payouts: { own: "8.1", qualifies: "5.1" },
  finale: { own: "8.6", qualifies: "5.1" },
  schedina_price: { own: "8.1", qualifies: "7.4" },
  schedina_min_points: { own: "8.4", qualifies: "7.5" },
  spurs: { own: "10.1", qualifies: "3.1" },
  tickets: { own: "10.3", qualifies: "2.3" },
  ticket_price: { own: "10.3", qualifies: "2.3" },
};

export function byPlace([first, second, third]: readonly number[]) {
  return { first, second, third };
}

/** There is no sentence for a rule that is off, or for the number of races, which can grow. */
function sentences(spec: Spec, house: HouseRules): string[] {
  if (spec.needs && !house[spec.needs]) return [];
  if (spec.kind === "per_place") return [t(`house.${spec.key}.line`, byPlace(house[spec.key]))];
  if (spec.kind === "choice") {
    const choice = house[spec.key];
    return choice === spec.default ? [] : [t(`house.${spec.key}.${choice}.line` as Key)];
  }
  const n = house[spec.key];
  return n && spec.key !== "races" ? [t(`house.${spec.key}.line`, { n })] : [];
}

const departs = ({ key, default: usual }: Spec, house: HouseRules) =>
  `${house[key]}` !== `${usual}`;

/** Returns a table's rules as sentences. One that departs from the original game has a `number`. */
export function rulesInForce({ house, schedina, night }: GameView) {
  return HOUSE_SPECS
    .filter(({ key }) =>
      (schedina || !key.startsWith("schedina")) && !(night && key === "dice_right")
    )
    .flatMap((spec) =>
      sentences(spec, house).map((line) => ({
        line,
        number: departs(spec, house) ? NUMBERS[spec.key]?.own : undefined,
      }))
    );
}

export function TableRules({ game }: { game: GameView }) {
  return (
    <section class="table-rules">
      <h3>{t("rules.here")}</h3>
      <ul>
        {rulesInForce(game).map(({ line, number }) => (
          <li key={line}>
            {line} {number && <small>({t("rules.house_rule", { number })})</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Says how this table departs from a numbered rule, if it does. */
export function Departure({ rule, house }: { rule: string; house: HouseRules }) {
  const lines = HOUSE_SPECS
    .filter((spec) => NUMBERS[spec.key]?.qualifies === rule && departs(spec, house))
    .flatMap((spec) => sentences(spec, house));
  return lines.length
    ? (
      <mark>
        <b>{t("rules.here")}:</b> {lines.join(" ")}
      </mark>
    )
    : null;
}
