import { Icon } from "../core/controls/Icon.tsx";
import { range } from "../core/range.ts";
import type { Supplies } from "./pieces.tsx";
import { Blank, Sheet } from "./Sheet.tsx";

const ROUNDS = [16, 8, 4, 2] as const;

/** A smaller tournament starts further right, so one page serves every size. */
export function Bracket({ say }: Supplies) {
  return (
    <Sheet kind="knockout" title={say("torneo.title")} note={say("print.bracket_note")}>
      {ROUNDS.map((entries) => (
        <div key={entries} class="knockout-round">
          <h3>
            {say(`print.round_${entries}`)}
            <small>{say("print.entries", { n: entries })}</small>
          </h3>
          {range(entries / 2).map((pair) => (
            <div key={pair} class="knockout-pair">
              {range(2).map((side) => (
                <div key={side}>
                  <p>
                    <small>{say("print.horse")}</small>
                    <small>{say("print.team")}</small>
                  </p>
                </div>
              ))}
            </div>
          ))}
        </div>
      ))}
      <div class="knockout-champion">
        <Icon name="cup" />
        <Blank>{say("print.champion")}</Blank>
        <Blank>{say("torneo.fee")}</Blank>
        <Blank>{say("print.prize")}</Blank>
      </div>
    </Sheet>
  );
}
