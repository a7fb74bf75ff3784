import { apply, BIB, INK, LEGS, type Part, partsOf, stanceOf } from "./anatomy.ts";
import { pose } from "./poses.ts";
import { silksOf } from "./silks.tsx";

const PORTRAIT = pose({ sit: 0.3, wind: 0.25 });
const STANCE = stanceOf(PORTRAIT);

function Shape({ part: { d, fill, stroke, width, at, onTorso, leg } }: { part: Part }) {
  const path = (
    <path
      d={d}
      fill={fill ?? "none"}
      stroke={stroke}
      stroke-width={width}
      transform={at && `matrix(${at})`}
      clip-path={onTorso ? "url(#torso)" : undefined}
    />
  );
  if (leg === undefined) return path;
  const { name, pivot: [x, y] } = LEGS[leg];
  return <g class={`leg ${name}`} style={{ transformOrigin: `${x}px ${y}px` }}>{path}</g>;
}

type Props = { horse: number; facingLeft?: boolean; bandaged?: boolean };

/** Draws a horse and its jockey in a box of 120 by 90. */
export function HorseShape({ horse, facingLeft, bandaged }: Props) {
  const facing = facingLeft ? -1 : 1, [x, y] = apply(STANCE, BIB);
  return (
    <g class="horse" stroke-width="1.1" stroke-linejoin="round" stroke-linecap="round">
      <g transform={`translate(60 88) scale(${facing} 1) matrix(${STANCE})`}>
        {partsOf(horse, silksOf(horse), PORTRAIT, bandaged).map((part, i) => (
          <Shape key={i} part={part} />
        ))}
      </g>
      <g transform={`translate(${60 + facing * x} ${88 + y})`}>
        <g class="bib">
          <circle r="10.5" fill="#fff" stroke={INK} />
          <text y={horse > 8 ? 5 : 6.3} font-size={horse > 8 ? 14.5 : 18}>{horse + 1}</text>
        </g>
      </g>
    </g>
  );
}

export function Horse(props: Props) {
  return (
    <svg class="horse-picture" viewBox="0 0 120 90" aria-hidden="true">
      <HorseShape {...props} />
    </svg>
  );
}
