// The words over the canvas: each horse's name plate, and the label of a lit square.
import { silksOf } from "../../art/silks.tsx";
import { Backers } from "../Backers.tsx";
import { Badge, CROWN, DROP, HOURGLASS, PLASTER } from "../Badge.tsx";
import { leads, type Picture, type Reach } from "../picture.ts";

const MISHAPS: Record<string, Record<string, string>> = {
  hedge: HOURGLASS,
  water: DROP,
  lamed: PLASTER,
};

export function Plate({ picture, horse }: { picture: Picture; horse: number }) {
  const { spots, move, up } = picture, { status } = spots[horse];
  const active = (move?.horse ?? up) === horse;
  return (
    <div
      class={`plate${active ? " active" : ""}${status === "lamed" ? " out" : ""}`}
      style={{ "--silk": silksOf(horse)[0] }}
    >
      <Backers backers={picture.backers[horse]} inFull={3} faces={4} />
      <span class="plate-name">{picture.names[horse]}</span>
      {leads(picture, horse) && <Badge kind="plate" paths={CROWN} />}
      {MISHAPS[status] && move?.horse !== horse && <Badge kind="plate" paths={MISHAPS[status]} />}
      <b class="plate-number">{horse + 1}</b>
      <span class="plate-gap" />
    </div>
  );
}

/** The total in large type, with what would happen above it. */
export function ReachLabel(
  { reach: { label, status }, raised }: { reach: Reach; raised: boolean },
) {
  const [total, ...outcome] = label.split(": ");
  return (
    <div class={`reach-label to-${status}${raised ? " raised" : ""}`}>
      <span>
        {outcome.length > 0 && <small>{outcome.join(": ")}</small>}
        <b>{total}</b>
      </span>
    </div>
  );
}
