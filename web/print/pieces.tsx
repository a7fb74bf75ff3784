// These pages are cut up into markers, horses, receipts and schedine.
import { range } from "../core/range.ts";
import { Horse } from "../graphics/art/Horse.tsx";
import { Obstacle, OBSTACLE_ART, type ObstacleKind } from "../graphics/art/Obstacle.tsx";
import { Silk } from "../graphics/art/silks.tsx";
import { OBSTACLES } from "../rule_tables.ts";
import type { About } from "../wire.d.ts";
import { Blank, type Say, Sheet } from "./Sheet.tsx";

export type Supplies = { say: Say; about: About };

const MARKERS_ACROSS = 8;
const MARKER_ROWS = 10;
const PLACES = [1, 2, 3] as const;

/** Fills the sheet. A board needs few obstacles that lame, so those get half as many rows. */
function markerRows(): ObstacleKind[] {
  const shares = OBSTACLES.flatMap(({ kind, lames }) => lames ? [kind] : [kind, kind]);
  return range(MARKER_ROWS).map((row) => shares[Math.floor(row * shares.length / MARKER_ROWS)]);
}

export function Markers({ say }: Supplies) {
  return (
    <Sheet kind="markers" title={say("print.markers")} note={say("print.markers_note")}>
      {markerRows().flatMap((kind, row) =>
        range(MARKERS_ACROSS).map((at) => (
          <div key={`${row} ${at}`} class="marker" style={{ "--tint": OBSTACLE_ART[kind].tint }}>
            <Obstacle kind={kind} />
            {say(`obstacle.${kind}.marker`)}
          </div>
        ))
      )}
    </Sheet>
  );
}

export function Horses({ say, about: { stable } }: Supplies) {
  return (
    <Sheet kind="tokens" title={say("print.horses")} note={say("print.horses_note")}>
      {stable.map((name, horse) => (
        <div key={name} class="stand-up">
          <span />
          {[true, false].map((behind) => (
            <div key={behind} class={behind ? "behind" : ""}>
              <Horse horse={horse} facingLeft={behind} />
              <b>{name}</b>
            </div>
          ))}
          <span />
        </div>
      ))}
      {stable.map((name, horse) => (
        <div key={`flat ${name}`} class="flat-token">
          <Silk horse={horse} />
          <b>{name}</b>
        </div>
      ))}
    </Sheet>
  );
}

export function Receipts({ say, about }: Supplies) {
  const [first, second, third] = about.presets.classic.payouts;
  return (
    <Sheet kind="receipt-pad" title={say("print.receipts")} note={say("print.receipts_note")}>
      {range(15).map((at) => (
        <div key={at} class="printed-slip">
          <h3>{say("print.receipt")}</h3>
          <Blank>{say("print.player")}</Blank>
          <Blank>{say("print.horse")}</Blank>
          <div class="blanks">
            <Blank>{say("print.race")}</Blank>
            <Blank>{say("print.stake")}</Blank>
          </div>
          <small>{say("print.pays", { first, second, third })}</small>
        </div>
      ))}
    </Sheet>
  );
}

export function Schedine({ say }: Supplies) {
  const picks = [
    ...PLACES.map((place) => say(`print.place_${place}`)),
    ...range(2).map(() => say("print.lamed")),
  ];
  return (
    <Sheet kind="schedina-pad" title={say("print.schedine")} note={say("print.schedine_note")}>
      {range(9).map((at) => (
        <div key={at} class="printed-slip">
          <h3>{say("schedina.title")}</h3>
          <Blank>{say("print.player")}</Blank>
          {picks.map((pick, line) => (
            <div key={line} class="blanks">
              <Blank>{pick}</Blank>
              <span class="tick" />
            </div>
          ))}
          <div class="blanks">
            <Blank>{say("print.race")}</Blank>
            <Blank>{say("print.points")}</Blank>
          </div>
        </div>
      ))}
    </Sheet>
  );
}
