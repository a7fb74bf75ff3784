// The faces and stakes that a horse carries, under either camera.
import { sum } from "../lib/range.ts";
import { Badge, DIE, OWL } from "./Badge.tsx";
import type { Backer } from "./picture.ts";

function Portrait({ backer }: { backer: Backer }) {
  return (
    <span class="backing-face">
      {backer.face}
      {backer.owl && <Badge kind="owl" paths={OWL} />}
      {backer.throwing && <Badge kind="die" paths={DIE} />}
    </span>
  );
}

type Props = { backers: Backer[]; inFull: number; faces: number };

/** Up to `inFull` backers each show a stake. More show the `faces` that matter most, and a total. */
export function Backers({ backers, inFull, faces }: Props) {
  if (backers.length === 0) return null;
  if (backers.length <= inFull) {
    return (
      <span class="backing">
        {backers.flatMap((backer) => [
          <Portrait key={backer.seat} backer={backer} />,
          backer.stake || "",
        ])}
      </span>
    );
  }
  const shown = [...backers]
    .sort((a, b) => +b.throwing - +a.throwing || +b.owl - +a.owl || b.stake - a.stake)
    .slice(0, faces);
  return (
    <span class="backing huddle">
      {shown.map((backer) => <Portrait key={backer.seat} backer={backer} />)}
      {backers.length > shown.length && <small>+{backers.length - shown.length}</small>}
      {sum(backers.map((backer) => backer.stake)) || ""}
    </span>
  );
}
