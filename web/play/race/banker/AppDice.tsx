import { t } from "../../../core/language/i18n.ts";
import { range } from "../../../core/range.ts";
import { ThrownDie } from "../../../graphics/art/Die.tsx";
import { useRollButton, useThrow, useTurn } from "../../controller/turn.ts";
import { comingThrow } from "../../palio/spurs.ts";
import { useTable } from "../../table/context.ts";

/** With this one button the app throws for whoever is up, the bank and the bots included. */
export function AppDice() {
  const table = useTable();
  const { action, hurried } = table;
  const { open, rollers } = useTurn();
  const { sent, roll } = useThrow();
  const ready = open && !sent && !hurried;
  const { spur, dice } = comingThrow(table);
  const landed = action?.kind === "landed" ? action.roll : null;
  const faces = landed?.faces ?? range(dice).map(() => action?.kind === "air" ? "tumbling" : 0);
  return (
    <button
      type="button"
      class="roll app-dice"
      {...useRollButton(ready)}
      onClick={() => ready && roll(rollers.at(0) ?? null)}
    >
      <span>
        {faces.map((face, at) => (
          <ThrownDie
            key={at}
            face={face}
            dropped={at === landed?.dropped}
          />
        ))}
      </span>
      <b>{t(spur ? `spur.${spur}` : "race.roll")}</b>
    </button>
  );
}
