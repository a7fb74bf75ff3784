// This shows who throws for which horse, and the dice.
import type { ComponentChildren } from "preact";
import { Icon } from "../../core/controls/Icon.tsx";
import { list, t } from "../../core/language/i18n.ts";
import { range, sum } from "../../core/range.ts";
import { ThrownDie } from "../art/Die.tsx";
import { Face } from "../art/Face.tsx";
import { Silk } from "../art/silks.tsx";
import type { Cast } from "../timeline/cast.ts";
import type { Action } from "../timeline/field.ts";
import { kept } from "../timeline/kept.ts";

type Props = {
  cast: Cast;
  horse: number;
  /** This is empty when the bank throws, or a host who has no seat. */
  throwers: number[];
  action: Action | null;
  dice: number;
  /** True at the gate, where this is the race's first throw. */
  first?: boolean;
  /** These are shown on the thrower's face: the owl, a hot hand or a jinxed one. */
  badges?: ComponentChildren;
  /** The children are shown on a line under the names. */
  children?: ComponentChildren;
};

function Dice({ action, dice }: Pick<Props, "action" | "dice">) {
  const landed = action?.kind === "landed" ? action.roll : null;
  const faces = landed?.faces ?? range(dice).map(() => action ? "tumbling" as const : 0);
  return (
    <div class={`dice ${action?.kind ?? "unthrown"}`}>
      {faces.map((face, at) => <ThrownDie key={at} face={face} dropped={at === landed?.dropped} />)}
      {landed && <b class="total" aria-hidden="true">{sum(kept(landed))}</b>}
    </div>
  );
}

export function Throw({ cast, horse, throwers, action, dice, first, badges, children }: Props) {
  const waits = action?.kind === "waiting";
  const who = list(throwers.map((seat) => cast.seats[seat].name), "disjunction") ||
    t(action && !waits && action.byHost ? "race.host" : "race.bank");
  const spur = action?.kind === "landed" ? action.roll.spur : action?.kind === "air" && action.spur;
  const named = (
    <span class="tag">
      <Silk horse={horse} />
      <span class="clipped">{cast.horses[horse]}</span>
    </span>
  );
  return (
    <div class={first ? "throw first-throw" : "throw"}>
      <div class="headline">
        {!waits && (
          <span class="thrower">
            {throwers.slice(0, 3).map((seat, at) => (
              <Face key={at} face={cast.seats[seat].face} bot={cast.seats[seat].bot} />
            ))}
            {!throwers.length && <Icon name="bank" />}
            {badges}
          </span>
        )}
        <div>
          <h2 aria-live="polite" aria-atomic="true">
            {waits
              ? (
                <>
                  {named} <span class="verb">{t("race.waits")}</span>
                </>
              )
              : (
                <>
                  <span class="clipped">{who}</span>{" "}
                  <span class="verb" data-spur={spur || undefined}>
                    {t(spur ? `spur.does_${spur}` : "race.rolls_for")}
                  </span>{" "}
                  {named}
                </>
              )}
          </h2>
          {children && <p class="clipped">{children}</p>}
        </div>
      </div>
      {!waits && <Dice action={action} dice={dice} />}
    </div>
  );
}
