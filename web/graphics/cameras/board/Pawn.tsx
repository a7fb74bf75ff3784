// A pawn is a horse on the board, with its number, backers and signs. `film` moves and paints it.
import { Icon } from "../../../core/controls/Icon.tsx";
import { Face } from "../../art/Face.tsx";
import { Obstacle, obstacleOf } from "../../art/Obstacle.tsx";
import { isNamed, MOST_FACES, type Picture } from "../../timeline/picture.ts";

type Props = { picture: Picture; horse: number };

export function Pawn({ picture, horse }: Props) {
  const { spots, finished, move, up } = picture, { status } = spots[horse];
  const moving = move?.horse === horse, place = finished.indexOf(horse) + 1;
  const obstacle = moving ? undefined : obstacleOf(status);
  const active = (move?.horse ?? up) === horse && !picture.wholeField;
  const backers = isNamed(picture, horse) ? picture.backers[horse].slice(0, MOST_FACES) : [];
  return (
    <div class={`pawn ${moving ? "moving" : status}${active ? " active" : ""}`} data-horse={horse}>
      <canvas />
      <span class="backing">{backers.map(({ look }, at) => <Face key={at} {...look} />)}</span>
      <svg class="bib" viewBox="-11 -11 22 22">
        <circle r="10.3" />
        <text y={horse > 8 ? 5 : 6.3} font-size={horse > 8 ? 14.5 : 18}>{horse + 1}</text>
      </svg>
      <span class="pawn-signs">
        {place > 0 && <b class="pawn-place" data-place={place}>{place}°</b>}
        {!place && picture.order[0] === horse && <Icon name="crown" />}
        {obstacle && <Obstacle kind={obstacle.kind} />}
      </span>
      {active && !moving && <b class="pawn-name clipped">{picture.names[horse]}</b>}
    </div>
  );
}
