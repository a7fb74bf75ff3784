import { ObstacleKey } from "../ui/ObstacleKey.tsx";
import type { Supplies } from "./pieces.tsx";
import { Sheet } from "./Sheet.tsx";

/** The rules that matter at a real table, in the rules page's own words. */
const SECTIONS = [
  [1, ["1.1", "1.3"]],
  [2, ["2.1", "2.2"]],
  [3, ["3.1", "3.2", "3.3", "3.5", "3.6", "3.7"]],
  [4, ["4.1", "4.3", "4.7"]],
  [5, ["5.1", "5.2", "5.3"]],
  [6, ["6.1", "6.2", "6.4", "6.5"]],
  [7, ["7.1", "7.2", "7.3", "7.4"]],
] as const;

export function Summary({ say }: Supplies) {
  return (
    <Sheet kind="summary" title={say("rules.title")} note={say("print.summary_note")}>
      <p class="lede">{say("rules.in_short")}</p>
      <ObstacleKey say={say} />
      <div class="columns">
        {SECTIONS.map(([section, rules]) => (
          <div key={section}>
            <h3>{say(`rules.section_${section}`)}</h3>
            {rules.map((rule) => {
              const [original, ruling] = say(`rule.${rule}`).split("§");
              return (
                <p key={rule}>
                  <b>{rule}</b> {original}
                  <i>{ruling}</i>
                </p>
              );
            })}
          </div>
        ))}
      </div>
    </Sheet>
  );
}
