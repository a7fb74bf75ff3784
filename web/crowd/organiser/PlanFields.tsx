import { t } from "../../lib/i18n.ts";
import { NIGHT } from "../../rule_tables.ts";
import type { About, View } from "../../wire.d.ts";
import { atMost, ListField } from "./ListField.tsx";
import { horseNames, type Plan } from "./plan.ts";

type Props = { plan: Plan; onChange: (plan: Plan) => void; about: About; view?: View };

/** With the `view` of an opened night, what its table has fixed cannot be changed. */
export function PlanFields({ plan, onChange, about, view }: Props) {
  const running = view && view.evening.phase !== "gathering";
  const exactly = (count: number) => ({ fewest: count, most: count });
  return (
    <>
      <label class="field">
        <span>{t("organiser.name")}</span>
        <input
          value={plan.name}
          {...atMost(NIGHT.longest_title)}
          onInput={(event) => onChange({ ...plan, name: event.currentTarget.value })}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      </label>
      <p class="hint">{t("organiser.paste")}</p>
      <ListField
        title={t("organiser.races")}
        label={(n) => t("organiser.race", { n })}
        rows={plan.races}
        longest={[NIGHT.longest_title, NIGHT.longest_title]}
        {...view ? exactly(plan.races.length) : { fewest: 1, most: NIGHT.most_races }}
        onChange={(races) => onChange({ ...plan, races })}
      />
      <ListField
        title={t("organiser.horses")}
        label={(n) => t("new.horse", { n })}
        rows={plan.horses}
        horses={horseNames(plan.horses, about.stable)}
        named={running ? "fixed" : undefined}
        longest={[NIGHT.longest_name, NIGHT.longest_title]}
        {...running
          ? exactly(plan.horses.length)
          : { fewest: about.fewest_horses, most: about.stable.length }}
        onChange={(horses) => onChange({ ...plan, horses })}
      />
      {/* Guests and printed cards know a team by its number, so an opened night keeps each. */}
      <ListField
        title={t("organiser.teams")}
        label={(n) => t("organiser.team", { n })}
        rows={plan.teams}
        named="required"
        kept={view?.game.night?.teams.length}
        longest={[NIGHT.longest_name]}
        fewest={0}
        most={NIGHT.most_teams}
        onChange={(teams) => onChange({ ...plan, teams })}
      />
    </>
  );
}
