import { INK } from "./Shapes.tsx";

const TONES = ["#d62f2f", "#1f5fd0", "#0b7a3b", "#33303a", "#8036b8", "#d99a06"];
/** Each entry is the highest value drawn in one colour. Greater values take the last colour. */
const VALUES = [5, 10, 25, 100, 500];

/**
 * `tone` picks red, blue, green, black, purple or gold. Without it, the value decides the colour.
 */
export function Chip({ value, tone }: { value?: number; tone?: number }) {
  const colour =
    TONES[(tone ?? VALUES.filter((most) => (value ?? 0) > most).length) % TONES.length];
  const size = Math.min(42, 86 / String(value).length);
  return (
    <svg class="chip-picture" viewBox="-50 -50 100 100" aria-hidden="true">
      <g stroke={INK} stroke-width="3">
        <circle r="45" cy="3.5" fill={INK} />
        <circle r="45" cy="-2" fill={colour} />
      </g>
      <g transform="translate(0 -2)" fill="none" stroke="#fffdf6">
        <circle
          r="38.5"
          stroke-width="10"
          pathLength={24}
          stroke-dasharray="1 2"
          stroke-dashoffset="0.5"
        />
        <circle r="29" fill="#fffdf6" stroke={INK} stroke-width="2" />
        {value === undefined && (
          <path
            d="M-13-14h5C-22 22 22 22 8-14h5"
            stroke={colour}
            stroke-width="7"
            stroke-linecap="round"
            stroke-linejoin="round"
          />
        )}
      </g>
      {value !== undefined && <text y={size * 0.35 - 2} font-size={size}>{value}</text>}
    </svg>
  );
}
