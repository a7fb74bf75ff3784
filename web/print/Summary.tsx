import { ObstacleKey } from "../graphics/art/ObstacleKey.tsx";
import { rulesOf, SECTIONS } from "../play/rules/Rules.tsx";
import { byPlace } from "../play/rules/TableRules.tsx";
import type { Supplies } from "./pieces.tsx";
import { Sheet } from "./Sheet.tsx";

/** The sections on each sheet: the race; the bargaining and the money; and our own additions. */
export const RULE_SHEETS = [SECTIONS.slice(0, 3), SECTIONS.slice(3, 7), SECTIONS.slice(7)];

/** Prints every rule and ruling, in the same words as the rules page. */
export function Summary({ say, about }: Supplies) {
  return (
    <>
      {RULE_SHEETS.map((sections, sheet) => (
        <Sheet
          key={sheet}
          kind="summary"
          title={say("rules.title")}
          note={say("print.summary_note")}
        >
          {sheet === 0 && (
            <>
              <p class="lede">{say("rules.in_short", byPlace(about.presets.classic.payouts))}</p>
              <ObstacleKey say={say} />
            </>
          )}
          <div class="columns">
            {sections.map((section) => (
              <div key={section}>
                <h3>{say(`rules.section_${section}`)}</h3>
                {rulesOf(section).map(({ key, number }) => {
                  const [original, ruling] = say(key).split("§");
                  return (
                    <p key={key}>
                      <b>{number}</b> {original}
                      <i>{ruling}</i>
                    </p>
                  );
                })}
              </div>
            ))}
          </div>
        </Sheet>
      ))}
    </>
  );
}
