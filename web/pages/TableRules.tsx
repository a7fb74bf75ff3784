// The house rules of one table, in sentences.
import { type Key, t } from "../lib/i18n.ts";
import { HOUSE_SPECS } from "../rule_tables.ts";
import type { GameView, HouseRules } from "../wire.d.ts";

type Spec = typeof HOUSE_SPECS[number];

/** The rule of the game that each house rule qualifies. */
const QUALIFIES: Partial<Record<keyof HouseRules, string>> = {
  starting_money: "1.3",
  loan: "1.6",
  max_horses_backed: "2.2",
  max_stake: "2.3",
  dice_right: "4.2",
  payouts: "5.1",
  finale: "5.1",
  schedina_price: "7.4",
  schedina_min_points: "7.5",
};

export function byPlace([first, second, third]: readonly number[]) {
  return { first, second, third };
}

/** Nothing for a rule that is off, nor for the number of races, which can grow during play. */
function sentences(spec: Spec, house: HouseRules): string[] {
  if (spec.kind === "per_place") return [t(`house.${spec.key}.line`, byPlace(house[spec.key]))];
  if (spec.kind === "choice") {
    const choice = house[spec.key];
    return choice === spec.default ? [] : [t(`house.${spec.key}.${choice}.line` as Key)];
  }
  const n = house[spec.key];
  return n && spec.key !== "races" ? [t(`house.${spec.key}.line`, { n })] : [];
}

export function TableRules({ game: { house, schedina } }: { game: GameView }) {
  const specs = HOUSE_SPECS.filter(({ key }) => schedina || !key.startsWith("schedina"));
  return (
    <section class="table-rules">
      <h3>{t("rules.here")}</h3>
      <ul>
        {specs.flatMap((spec) => sentences(spec, house)).map((line) => <li key={line}>{line}</li>)}
      </ul>
    </section>
  );
}

/** How this table departs from a numbered rule, if it does. */
export function Departure({ rule, house }: { rule: string; house: HouseRules }) {
  const lines = HOUSE_SPECS
    .filter(({ key, default: usual }) => QUALIFIES[key] === rule && `${house[key]}` !== `${usual}`)
    .flatMap((spec) => sentences(spec, house));
  return lines.length
    ? (
      <mark>
        <b>{t("rules.here")}:</b> {lines.join(" ")}
      </mark>
    )
    : null;
}
