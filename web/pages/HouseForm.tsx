import { t } from "../lib/i18n.ts";
import { NumberField, Switch } from "../ui/fields.tsx";
import type { HouseRules } from "../wire.d.ts";

const ALWAYS = ["starting_money", "schedina_price"] as const;
const OPTIONAL = ["max_stake", "max_horses_backed", "loan", "schedina_min_points"] as const;
const PLACES = [1, 2, 3] as const;

type Props = { house: HouseRules; onChange: (house: HouseRules) => void };

export function HouseForm({ house, onChange }: Props) {
  return (
    <>
      <div class="fields">
        {[...ALWAYS, ...OPTIONAL].map((key, at) => (
          <NumberField
            key={key}
            label={t(`house.${key}`)}
            value={house[key]}
            off={at < ALWAYS.length ? undefined : t("house.off")}
            onChange={(value) => onChange({ ...house, [key]: value })}
          />
        ))}
        {PLACES.map((place, at) => (
          <NumberField
            key={place}
            label={t(`house.payout_${place}`)}
            value={house.payouts[at]}
            min={0}
            onChange={(value) => {
              const payouts: HouseRules["payouts"] = [...house.payouts];
              payouts[at] = value!;
              onChange({ ...house, payouts });
            }}
          />
        ))}
      </div>
      <Switch
        label={t("house.first")}
        hint={t("house.first_hint")}
        on={house.dice_right === "first"}
        onChange={(on) => onChange({ ...house, dice_right: on ? "first" : "turns" })}
      />
    </>
  );
}
