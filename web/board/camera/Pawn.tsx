// A horse on the board, with its number, its backers and its signs. `film` moves and paints it.
import { Die } from "../../art/Die.tsx";
import { Icon } from "../../art/Icon.tsx";
import { Obstacle, obstacleOf } from "../../art/Obstacle.tsx";
import { Owl } from "../../art/Owl.tsx";
import { sum } from "../../lib/range.ts";
import type { Backer, Picture } from "../../race/picture.ts";

function Portrait({ backer }: { backer: Backer }) {
  return (
    <span class="pawn-face">
      {backer.face}
      {backer.owl && <Owl />}
      {backer.throwing && <Die face={5} />}
    </span>
  );
}

/** Each backer's stake, if they fit; else the faces that matter most, and the total. */
function Backers({ backers, faces }: { backers: Backer[]; faces: number }) {
  if (backers.length < Math.max(2, faces)) {
    return (
      <span class="pawn-backers">
        {backers.map((
          backer,
        ) => [<Portrait key={backer.seat} backer={backer} />, backer.stake || ""])}
      </span>
    );
  }
  const shown = [...backers]
    .sort((a, b) => +b.throwing - +a.throwing || +b.owl - +a.owl || b.stake - a.stake)
    .slice(0, faces);
  return (
    <span class="pawn-backers several">
      {shown.map((backer) => <Portrait key={backer.seat} backer={backer} />)}
      {backers.length > shown.length && <small>+{backers.length - shown.length}</small>}
      {sum(backers.map((backer) => backer.stake)) || ""}
    </span>
  );
}

/** `faces` is how many fit under the horse beside one stake. */
type Props = { picture: Picture; horse: number; faces: number };

export function Pawn({ picture, horse, faces }: Props) {
  const { spots, finished, move, up } = picture, { distance, status } = spots[horse];
  const moving = move?.horse === horse, place = finished.indexOf(horse) + 1;
  const leads = !finished.length && distance > 0 && status !== "lamed" &&
    spots.every((other) => other.status === "lamed" || other.distance <= distance);
  const obstacle = moving ? undefined : obstacleOf(status);
  const active = (move?.horse ?? up) === horse;
  return (
    <div class={`pawn ${moving ? "moving" : status}${active ? " active" : ""}`} data-horse={horse}>
      <canvas />
      {picture.backers[horse].length > 0 && (
        <Backers backers={picture.backers[horse]} faces={faces} />
      )}
      <svg class="bib" viewBox="-11 -11 22 22">
        <circle r="10.3" />
        <text y={horse > 8 ? 5 : 6.3} font-size={horse > 8 ? 14.5 : 18}>{horse + 1}</text>
      </svg>
      <span class="pawn-signs">
        {place > 0 && <b class="pawn-place" data-place={place}>{place}°</b>}
        {leads && <Icon name="crown" />}
        {obstacle && <Obstacle kind={obstacle.kind} />}
      </span>
      {active && !moving && faces > 2 && <b class="pawn-name">{picture.names[horse]}</b>}
    </div>
  );
}
