// A pawn is a horse on the board, with its number, backers and signs. `film` moves and paints it.
import { Icon } from "../../../core/controls/Icon.tsx";
import { Obstacle, obstacleOf } from "../../art/Obstacle.tsx";
import { leads, type Picture } from "../../timeline/picture.ts";
import { Backers } from "./Backers.tsx";

/** `faces` is the number of faces that fit under the horse beside one stake. */
type Props = { picture: Picture; horse: number; faces: number };

export function Pawn({ picture, horse, faces }: Props) {
  const { spots, finished, move, up } = picture, { status } = spots[horse];
  const moving = move?.horse === horse, place = finished.indexOf(horse) + 1;
  const obstacle = moving ? undefined : obstacleOf(status);
  const active = (move?.horse ?? up) === horse;
  return (
    <div class={`pawn ${moving ? "moving" : status}${active ? " active" : ""}`} data-horse={horse}>
      <canvas />
      <Backers backers={picture.backers[horse]} faces={faces} />
      <svg class="bib" viewBox="-11 -11 22 22">
        <circle r="10.3" />
        <text y={horse > 8 ? 5 : 6.3} font-size={horse > 8 ? 14.5 : 18}>{horse + 1}</text>
      </svg>
      <span class="pawn-signs">
        {place > 0 && <b class="pawn-place" data-place={place}>{place}°</b>}
        {!place && leads(picture, horse) && <Icon name="crown" />}
        {obstacle && <Obstacle kind={obstacle.kind} />}
      </span>
      {active && !moving && faces > 2 && <b class="pawn-name clipped">{picture.names[horse]}</b>}
    </div>
  );
}
