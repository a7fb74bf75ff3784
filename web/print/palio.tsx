// This page is cut up into Palio's spur tokens and late tickets.
import { Icon } from "../core/controls/Icon.tsx";
import { range } from "../core/range.ts";
import { Silk } from "../graphics/art/silks.tsx";
import type { Supplies } from "./pieces.tsx";
import { Sheet } from "./Sheet.tsx";

/** The tokens fill two rows of the sheet. */
const SPURS = 24;

export function PalioPieces({ say, about: { stable, presets: { palio } } }: Supplies) {
  return (
    <Sheet kind="palio-pieces" title={say("print.palio")} note={say("print.palio_note")}>
      {stable.flatMap((name, horse) =>
        palio.payouts.map((times, at) => (
          <div key={`${name} ${at}`} class="printed-ticket">
            <b>
              <Silk horse={horse} /> {name}
            </b>
            <strong>×{times}</strong>
            <small>{say("print.ticket", { n: at + 1 })}</small>
          </div>
        ))
      )}
      {range(SPURS).map((at) => (
        <div key={at} class="printed-spur">
          <Icon name="spur" />
          {say("print.spur")}
        </div>
      ))}
    </Sheet>
  );
}
