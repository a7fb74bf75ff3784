import type { NewSeat } from "../wire.d.ts";

export const FACES = 20;

const COLOURS = [
  "#c62828",
  "#1565c0",
  "#a86400",
  "#6a1b9a",
  "#00796b",
  "#c2185b",
  "#33691e",
  "#4e342e",
  "#283593",
  "#bf4a0b",
  "#455a64",
  "#6d6a00",
];

// Race-day hats: top hat, wide brim, flat cap, bowler, boater, bow.
const HATS = [
  "M13 15V3h14v12h5v3H8v-3z",
  "M2 17q8-3 10-3q1-8 8-8t8 8q2 0 10 3q-18 4-36 0z",
  "M9 18q-1-11 11-11q10 0 11 7l6 4z",
  "M10 15q0-11 10-11t10 11h4v3H6v-3z",
  "M11 14V7h18v7h8v3H3v-3z",
  "M9 20q0-10 11-10L11 3v8L29 3v9q2 3 2 8q-11-8-22 0z",
];

export function colourOfFace(face: number): string {
  return COLOURS[face % COLOURS.length];
}

type Props = { face: number; bot?: NewSeat["bot"]; mood?: "happy" | "sad" };

export function Face({ face, bot, mood }: Props) {
  const colour = colourOfFace(face);
  return (
    <svg class="face" viewBox="0 0 40 40" aria-hidden="true">
      <g stroke="#22190f" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round">
        {bot
          ? <rect x="8" y="13" width="24" height="24" rx="4" fill="#cfd8dc" />
          : <circle cx="20" cy="25" r="12.5" fill="#ffd9a0" />}
        <path d="M15.5 24v1M24.5 24v1" stroke-width="2.8" />
        <path
          d={bot
            ? "M14 30h12v3H14zM18 30v3M22 30v3"
            : mood === "sad"
            ? "M15 32q5-4 10 0"
            : "M15 30q5 4 10 0"}
          fill="none"
        />
        <path d={HATS[face % HATS.length]} fill={colour} />
      </g>
    </svg>
  );
}
