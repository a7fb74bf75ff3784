// This shows the faces and stakes that a pawn carries.
import { Face } from "../../art/Face.tsx";
import { backingOf } from "../../timeline/backing.ts";
import type { Backer } from "../../timeline/picture.ts";
import { DIE, OWL, type Sign } from "../../timeline/signs.ts";

function Badge({ kind, sign }: { kind: string; sign: Sign }) {
  return (
    <svg class={`sign ${kind}-sign`} viewBox="0 0 20 20">
      {Object.entries(sign).map(([fill, d]) => <path key={fill} d={d} fill={fill} />)}
    </svg>
  );
}

function Portrait({ backer }: { backer: Backer }) {
  return (
    <span class="backing-face">
      <Face {...backer.look} />
      {backer.owl && <Badge kind="owl" sign={OWL} />}
      {backer.throwing && <Badge kind="die" sign={DIE} />}
    </span>
  );
}

/** `faces` is the number of faces that fit beside one stake. */
export function Backers({ backers, faces }: { backers: Backer[]; faces: number }) {
  if (backers.length === 0) return null;
  const { shown, total, others } = backingOf(backers, Math.max(1, faces - 1), faces);
  return (
    <span class={total === undefined ? "backing" : "backing huddle"}>
      {shown.flatMap((backer) => [
        <Portrait key={backer.seat} backer={backer} />,
        total === undefined && backer.stake || "",
      ])}
      {others > 0 && <small>+{others}</small>}
      {total || ""}
    </span>
  );
}
