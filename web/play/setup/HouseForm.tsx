import { NumberField, Switch } from "../../core/controls/fields.tsx";
import { type Key, t } from "../../core/language/i18n.ts";
import { HOUSE_SPECS } from "../../rule_tables.ts";
import type { HouseRules } from "../../wire.d.ts";

const PLACES = [1, 2, 3] as const;
/** These rules are about seated players, and a race night has none. */
const NOT_FOR_GUESTS = ["spurs", "tickets", "dice_right"];

type Props = { house: HouseRules; night?: boolean; onChange: (house: HouseRules) => void };

/** Shows a control for every house rule except the number of races, which has its own field. */
export function HouseForm({ house, night, onChange }: Props) {
  const set = (key: keyof HouseRules, value: unknown) => onChange({ ...house, [key]: value });
  const specs = HOUSE_SPECS.filter(({ key, needs }) =>
    !(night && NOT_FOR_GUESTS.includes(key)) && !(needs && !house[needs])
  );
  const numbers = specs.filter((spec) => spec.kind === "number");
  const perPlace = specs.filter((spec) => spec.kind === "per_place");
  const choices = specs.filter((spec) => spec.kind === "choice");
  return (
    <>
      <div class="fields">
        {numbers.filter(({ key }) => key !== "races").map(({ key, low, high, may_be_off }) => (
          <NumberField
            key={key}
            label={t(`house.${key}`)}
            value={house[key] ?? null}
            min={low}
            max={high}
            off={may_be_off ? t("house.off") : undefined}
            onChange={(value) => set(key, value)}
          />
        ))}
        {perPlace.flatMap(({ key, low, high }) =>
          PLACES.map((place, at) => (
            <NumberField
              key={key + place}
              label={t(`house.${key}.${place}`)}
              value={house[key][at]}
              min={low}
              max={high}
              onChange={(value) => set(key, house[key].map((old, i) => i === at ? value : old))}
            />
          ))
        )}
      </div>
      {choices.flatMap(({ key, choices, default: usual }) =>
        choices.filter((choice) => choice !== usual).map((choice) => (
          <Switch
            key={key + choice}
            label={t(`house.${key}.${choice}` as Key)}
            hint={t(`house.${key}.${choice}.hint` as Key)}
            on={house[key] === choice}
            onChange={(on) => set(key, on ? choice : usual)}
          />
        ))
      )}
    </>
  );
}
