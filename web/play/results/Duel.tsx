import { t } from "../../core/language/i18n.ts";
import { Horse } from "../../graphics/art/Horse.tsx";
import { Silk } from "../../graphics/art/silks.tsx";
import { PlayerFace } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { lastPlayedRound, playerList, teamOf } from "../table/figures.ts";
import type { BeatProps } from "./moments.ts";

export function Duel({ beat, moment }: BeatProps) {
  const { view } = useTable();
  const { duels, through } = lastPlayedRound(view);
  return (
    <div class="duel">
      {duels[beat.item!].map((horse, side) => {
        const mood = moment ? through.includes(horse) ? "happy" : "sad" : undefined;
        const team = teamOf(view, horse);
        return (
          <div key={horse} class={mood}>
            <Horse horse={horse} facingLeft={side > 0} />
            <p class={`card ${mood ?? ""}`}>
              <strong class="clipped">{view.evening.horses[horse]}</strong>
              <span class="supporters">
                {team.map((seat) => (
                  <span key={seat}>
                    <PlayerFace seat={seat} mood={mood} />
                  </span>
                ))}
              </span>
              <small class="clipped">{playerList(view, team)}</small>
            </p>
          </div>
        );
      })}
      <b>{t("ceremony.versus")}</b>
    </div>
  );
}

/** Shows a duel, above the round's bracket with the winners so far. */
export function DuelBeat(props: BeatProps) {
  const { byes, duels, through } = lastPlayedRound(useTable().view);
  const current = byes.length + props.beat.item!;
  return (
    <>
      <Duel {...props} />
      <ol class="duel-round">
        {[...byes.map((horse) => [horse]), ...duels].map((pair, at) => (
          <li key={at}>
            <span class={`card ${at === current ? "current" : ""}`}>
              {pair.map((horse) => <Silk key={horse} horse={horse} />)}
            </span>
            <span class="card">
              {at < current + props.moment
                ? <Silk horse={pair.find((horse) => through.includes(horse))!} />
                : "?"}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}
