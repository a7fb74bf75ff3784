// The words over the canvas: each horse's name plate, and the label of a lit square.
import { silksOf } from "../../art/silks.tsx";
import type { Backer, Picture, Reach } from "../picture.ts";

/** Beyond this many backers, a plate shows a huddle of faces and the stakes' total. */
const IN_FULL = 3, IN_HUDDLE = 5;

function Badge({ kind, paths }: { kind: string; paths: Record<string, string> }) {
  return (
    <svg class={`plate-${kind}`} viewBox="0 0 20 20">
      {Object.entries(paths).map(([fill, d]) => <path key={fill} d={d} fill={fill} />)}
    </svg>
  );
}

const dots = (radius: number, ...points: [number, number][]) =>
  points.map(([x, y]) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`).join("");
const OWL = {
  "#7a4fa8": "M2 1l5 3h6l5-3v11q0 7-8 7t-8-7z",
  "#fff": dots(3.6, [6.4, 9], [13.6, 9]),
  "#22190f": dots(1.1, [6.8, 9], [13.2, 9]),
  "#f6c945": "M8 12h4l-2 4z",
};
const DIE = {
  "#fff": "M5 2h10q3 0 3 3v10q0 3-3 3H5q-3 0-3-3V5q0-3 3-3z",
  "#22190f": dots(1.1, [6, 6], [10, 10], [14, 14]),
};
const CROWN = { "#f6c945": "M3 17L1 5l5.5 4L10 2l3.5 7L19 5l-2 12z" };
const HOURGLASS = {
  "#fff": "M4 2h12q0 6-4.5 8q4.5 2 4.5 8H4q0-6 4.5-8Q4 8 4 2z",
  "#f6c945": "M6 18q4-8 8 0zM7 6h6l-3 3z",
};
const DROP = { "#3aa0e6": "M10 1q7 9 6 13a6 5 0 0 1-12 0q-1-4 6-13z" };
const PLASTER = { "#fff": dots(9, [10, 10]), "#d62f2f": "M8 4h4v4h4v4h-4v4H8v-4H4V8h4z" };
const MISHAPS: Record<string, Record<string, string>> = {
  hedge: HOURGLASS,
  water: DROP,
  lamed: PLASTER,
};

function Portrait({ backer }: { backer: Backer }) {
  return (
    <span class="plate-face">
      {backer.face}
      {backer.owl && <Badge kind="owl" paths={OWL} />}
      {backer.throwing && <Badge kind="die" paths={DIE} />}
    </span>
  );
}

function Backers({ backers }: { backers: Backer[] }) {
  if (backers.length <= IN_FULL) {
    return (
      <>
        {backers.map((backer) => (
          <span key={backer.seat} class="plate-backer">
            <Portrait backer={backer} />
            {backer.stake > 0 && backer.stake}
          </span>
        ))}
      </>
    );
  }
  const shown = [...backers]
    .sort((a, b) => +b.throwing - +a.throwing || +b.owl - +a.owl || b.stake - a.stake)
    .slice(0, backers.length > IN_HUDDLE ? IN_HUDDLE - 1 : IN_HUDDLE);
  return (
    <span class="plate-backer huddle">
      {shown.map((backer) => <Portrait key={backer.seat} backer={backer} />)}
      {backers.length > shown.length && <small>+{backers.length - shown.length}</small>}
      {backers.reduce((total, backer) => total + backer.stake, 0)}
    </span>
  );
}

export function Plate({ picture, horse }: { picture: Picture; horse: number }) {
  const { spots, finished, move, up } = picture, { distance, status } = spots[horse];
  const ahead = spots.some((other) => other.status !== "lamed" && other.distance > distance);
  const leads = finished.length
    ? finished[0] === horse
    : distance > 0 && status !== "lamed" && !ahead;
  const active = (move?.horse ?? up) === horse;
  return (
    <div
      class={`plate${active ? " active" : ""}${status === "lamed" ? " out" : ""}`}
      style={{ "--silk": silksOf(horse)[0] }}
    >
      <Backers backers={picture.backers[horse]} />
      <span class="plate-name">{picture.names[horse]}</span>
      {leads && <Badge kind="sign" paths={CROWN} />}
      {MISHAPS[status] && move?.horse !== horse && <Badge kind="sign" paths={MISHAPS[status]} />}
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
