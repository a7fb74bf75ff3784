// A pointer ties a group to its square. It is a line for one horse, and a bubble for several.
import { clamp } from "../../../core/curves.ts";
import { colourOf } from "../../art/silks.tsx";
import { distance, type Point } from "../../board/loops.ts";
import { rounded } from "../../canvas/pen.ts";
import { type Group, standsAside } from "./groups.ts";
import { anchorOf, type Stage } from "./stage.ts";

function Pointer({ stage, group }: { stage: Stage; group: Group }) {
  const { size } = stage, { at, width, height, slots } = group;
  const tip = anchorOf(stage, group.square, at), [x, y] = tip;
  if (!standsAside(group)) {
    if (distance(tip, at) < Math.min(size, stage.pitch) * 0.45) return null;
    const d = `M${at}L${tip}`, colour = colourOf(slots[0]!);
    return (
      <g class="tether">
        <path d={d} stroke-width={size / 22 + 2} />
        <circle cx={x} cy={y} r={size / 11} fill={colour} />
        <path d={d} stroke-width={size / 22} stroke={colour} />
      </g>
    );
  }
  const root = [width, height].map((side, axis) =>
    at[axis] + clamp(tip[axis] - at[axis], (size - side) / 2, (side - size) / 2)
  ) as Point;
  const spread = 0.3 * size / (distance(root, tip) || 1);
  const [dx, dy] = [(root[1] - y) * spread, (x - root[0]) * spread];
  const d = `M${tip}L${root[0] + dx} ${root[1] + dy}l${-2 * dx} ${-2 * dy}z` +
    rounded(at[0] - width / 2, at[1] - height / 2, width, height, size / 5);
  return (
    <g class={group.home ? "pawn-group finishers" : "pawn-group"}>
      <path d={d} stroke-width={size / 28} />
      <path d={d} stroke-width="0" />
      {distance(tip, root) > size / 2 && <circle cx={x} cy={y} r={size / 14} />}
    </g>
  );
}

/** `when` names the part of a move during which the pointers are shown. */
export function Pointers({ stage, groups, when }: { stage: Stage; groups: Group[]; when: string }) {
  return (
    <g class={when}>
      {groups.map((group, index) => <Pointer key={index} stage={stage} group={group} />)}
    </g>
  );
}
