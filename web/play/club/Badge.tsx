import { range } from "../../core/range.ts";
import type { EarnedBadge } from "../../wire.d.ts";

export type BadgeName = EarnedBadge["name"];

const [BETTING, DICE, PRIZE, LOYALTY] = ["#17663a", "#1f5fd0", "#b9232a", "#8036b8"];
const DIE = "M3 3h18v18H3z";

/** Each badge has the colour of its kind, and an emblem drawn in strokes in a box of 24 by 24. */
const ART: Record<BadgeName, [colour: string, emblem: string]> = {
  first_winner: [BETTING, "M7 21q-4-5-3-10a8 8 0 0 1 16 0q1 5-3 10M4 21h5M15 21h5"],
  all_in: [BETTING, "M4 6c0-4 16-4 16 0S4 10 4 6v12c0 4 16 4 16 0V6M4 12c0 4 16 4 16 0"],
  one_two: [BETTING, "M3 9l3-3v12M13 9c1-5 8-3 6 2l-6 7h8"],
  lone_voice: [BETTING, "M3 9v6h5l10 5V4L8 9zM7 15l1 6h3l-1-5M21 10v4"],
  last_to_first: [BETTING, "M2 19l7-7 4 4 9-11M15 5h7v7"],
  gran_premio: [BETTING, "M5 22V3h15l-4 5 4 5H5"],
  winning_throw: [DICE, `${DIE}M7 12l4 4 6-8`],
  double_six: [DICE, `${DIE}M8 7.5h.1M8 12h.1M8 16.5h.1M16 7.5h.1M16 12h.1M16 16.5h.1`],
  iettatore: [DICE, "M4 3l4 3h8l4-3v11c0 10-16 10-16 0zM8.5 11h.1M15.5 11h.1M12 14v2"],
  own_goal: [DICE, "M3 16L16 3l5 5L8 21zM7 12l5 5M12 7l5 5"],
  dealer: [DICE, "M4 8h15l-4-4M20 16H5l4 4"],
  good_sport: [DICE, "M12 21C-5 10 6-2 12 7c6-9 17 3 0 14z"],
  schedina: [PRIZE, "M5 2h14v20l-3.5-2-3.5 2-3.5-2L5 22zM9 10l2 3 4-6"],
  torneo: [PRIZE, "M2 5h7v14H2M9 12h6M19 8l3 4-3 4-3-4z"],
  winner: [PRIZE, "M7 3h10v7a5 5 0 0 1-10 0zM7 5H2q0 7 6 7M17 5h5q0 7-6 7M12 15v6M8 21h8"],
  phoenix: [PRIZE, "M12 22C1 21 4 11 8 8q0 4 2 4 0-7 4-10c0 7 13 18-2 20z"],
  clean_sheet: [PRIZE, "M12 2l8 3v7q-1 7-8 10-7-3-8-10V5zM8 12l3 3 5-6"],
  real_board: [LOYALTY, "M9 5h6a7 7 0 0 1 0 14H9A7 7 0 0 1 9 5zM9 12h6"],
  regular: [LOYALTY, "M5 5v14M10 5v14M15 5v14M20 5v14M2 16l21-8"],
  hat_trick: [LOYALTY, "M2 20h20M6 20L5 4h14l-1 16M6 15h12"],
  champion: [LOYALTY, "M4 19L2 6l6 5 4-7 4 7 6-5-2 13z"],
};

export const BADGES = Object.keys(ART) as BadgeName[];

const SCALLOPS = 12;
const EDGE = "M0-27" + range(SCALLOPS).map((at) => {
  const angle = (at + 1) * 2 * Math.PI / SCALLOPS;
  return `A8 8 0 0 1 ${(27 * Math.sin(angle)).toFixed(1)} ${(-27 * Math.cos(angle)).toFixed(1)}`;
}).join("");

export function Badge({ name, earned = true }: { name: BadgeName; earned?: boolean }) {
  const [colour, emblem] = ART[name];
  return (
    <svg class="medal" viewBox="-33 -33 66 66" aria-hidden="true" opacity={earned ? 1 : 0.45}>
      <g stroke="#22190f" stroke-width="1.5" stroke-linejoin="round" stroke-linecap="round">
        <path d={EDGE} fill={earned ? "#f6c945" : "#d9cba6"} />
        <circle r="22" fill={earned ? colour : "#85795f"} />
        <path
          d={emblem}
          transform="translate(-13.8 -13.8) scale(1.15)"
          fill="none"
          stroke="#fff"
          stroke-width="2.4"
        />
      </g>
    </svg>
  );
}
