import { colourOf, Jersey } from "./silks.tsx";

const COATS: [coat: string, dark: string][] = [
  ["#9a5426", "#3b2010"],
  ["#e4ded3", "#8d857a"],
  ["#43322b", "#17100d"],
  ["#c47a35", "#6f3a14"],
  ["#74411f", "#24130a"],
  ["#dcae62", "#87622b"],
  ["#8f949b", "#42464c"],
];

const BODY = "M25 41C29 32 42 33 52 35C60 36 66 35 72 31C78 23 84 16 93 13L95 5L100 13C104 16 " +
  "108 22 115 30C117 34 113 39 108 36C104 34 100 34 96 31C92 37 91 45 88 52C85 60 76 62 68 62" +
  "C58 63 49 61 43 59C32 62 20 53 25 41Z";
const FORELEG = "M-6-4H6L3.5 15L2.5 28L5 33H-2.5L-2.5 16Z";
const HINDLEG = "M-9-6L9-3L3 11L-1 18L0 28L3 33H-4.5L-7 17L-6.5 9Z";
const MANE = "M94 12C84 10 76 17 67 33L74 31L75 26L80 25L81 20L86 19L88 16Z";
const TAIL = "M27 38C17 33 9 40 3 54C10 53 12 56 10 63C19 57 19 49 26 46Z";

function Leg({ x, shape, fill, kind }: { x: number; shape: string; fill: string; kind: string }) {
  return (
    <g transform={`translate(${x} 54)`}>
      <path class={`leg ${kind}`} d={shape} fill={fill} />
    </g>
  );
}

type Props = { horse: number; facingLeft?: boolean; bandaged?: boolean };

/** Horse and jockey, 120 by 90. A `galloping` class on any ancestor moves the legs. */
export function HorseShape({ horse, facingLeft, bandaged }: Props) {
  const [coat, dark] = COATS[horse % COATS.length];
  const colour = colourOf(horse);
  return (
    <g class="horse" stroke="#22190f" stroke-width="1.3" stroke-linejoin="round">
      <g transform={facingLeft ? "matrix(-1 0 0 1 120 0)" : undefined}>
        <path d={TAIL} fill={dark} />
        <Leg x={41} shape={HINDLEG} fill={dark} kind="hind far" />
        <Leg x={73} shape={FORELEG} fill={dark} kind="fore far" />
        <Leg x={33} shape={HINDLEG} fill={coat} kind="hind" />
        <Leg x={80} shape={FORELEG} fill={coat} kind="fore" />
        <path d={BODY} fill={coat} />
        <path d={MANE} fill={dark} />
        <circle cx="102" cy="21" r="1.3" fill="#22190f" />
        <path d="M110 27l-5 7M107 31L76 26" fill="none" />
        <path d="M38 34H70V58Q54 63 38 58Z" fill={colour} />
        <path d="M46 22Q42 30 50 33L63 37L65 32L56 25Z" fill="#fff" />
        <g transform="translate(68 -1) rotate(62) scale(.68)" stroke="none">
          <Jersey horse={horse} />
        </g>
        <circle cx="76" cy="10" r="5.5" fill="#f2c6a0" />
        <path d="M70 9a6 6 0 0 1 12-2l5 1.5z" fill={colour} />
        {bandaged && <path d="M76 66h9v11h-9zM76 71h9" fill="#fff" />}
      </g>
      <g transform={`translate(${facingLeft ? 66 : 54} 48)`}>
        <g class="bib">
          <circle r="12.5" fill="#fff" />
          <text y="6.5" font-size={horse > 8 ? 17 : 20} stroke="none">{horse + 1}</text>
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
