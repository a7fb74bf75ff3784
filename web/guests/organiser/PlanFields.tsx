import { useState } from "preact/hooks";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { NIGHT } from "../../rule_tables.ts";
import type { About } from "../../wire.d.ts";
import { atMost, ListField, severalCells } from "./ListField.tsx";
import { type Bounds, horseNames, type Plan, withTeams } from "./plan.ts";
import type { List } from "./spreadsheet/blocks.ts";
import type { Rows } from "./spreadsheet/cells.ts";
import { type Pasted, Step } from "./spreadsheet/Step.tsx";

type Props = { plan: Plan; onChange: (plan: Plan) => void; about: About; bounds: Bounds };

export function PlanFields({ plan, onChange, about, bounds }: Props) {
  const [pasted, setPasted] = useState<Pasted>();
  const field = (list: List) => ({
    list,
    rows: plan[list],
    bound: bounds[list],
    onPaste: setPasted,
    onChange: (rows: Rows) =>
      onChange(list === "teams" ? withTeams(plan, rows) : { ...plan, [list]: rows }),
  });
  return (
    <>
      <label class="field">
        <span>{t("organiser.name")}</span>
        <input
          value={plan.name}
          {...atMost(NIGHT.longest_title)}
          onInput={(event) => onChange({ ...plan, name: event.currentTarget.value })}
          onPaste={severalCells((text) => setPasted({ text }))}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      </label>
      <button type="button" class="gold" onClick={() => setPasted({ text: "" })}>
        <Icon name="slip" />
        {t("cells.title")}
      </button>
      <ListField {...field("races")} label={(n) => t("organiser.race", { n })} />
      <ListField
        {...field("horses")}
        label={(n) => t("new.horse", { n })}
        horses={horseNames(plan.horses, about.stable)}
      />
      <ListField {...field("teams")} label={(n) => t("organiser.team", { n })} />
      <ListField
        {...field("guests")}
        label={(n) => t("guests.guest", { n })}
        hint={t("organiser.guests_hint")}
        teams={plan.teams}
      />
      {pasted && (
        <Step
          {...{ ...pasted, plan, bounds }}
          onUse={(filled) => {
            onChange(filled);
            setPasted(undefined);
          }}
          onClose={() => setPasted(undefined)}
        />
      )}
    </>
  );
}
