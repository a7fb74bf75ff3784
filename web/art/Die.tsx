import { range } from "../lib/range.ts";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Pips({ face }: { face: number }) {
  return (
    <g class="pips">
      {PIPS[face].map((at) => (
        <circle key={at} cx={11 + 9 * (at % 3)} cy={11 + 9 * Math.floor(at / 3)} r="3.5" />
      ))}
    </g>
  );
}

/** A die in the air is not told its face, so nothing on the page can give it away. 0 is unthrown. */
export function Die({ face }: { face: number | "tumbling" }) {
  return (
    <svg
      class={face === "tumbling" ? "die tumbling" : "die"}
      viewBox="0 0 40 40"
      aria-hidden="true"
    >
      <rect x="1" y="1" width="38" height="38" rx="8" />
      {face === 0 && <text x="20" y="28.5">?</text>}
      {face === "tumbling"
        ? range(6).map((at) => <Pips key={at} face={at + 1} />)
        : <Pips face={face} />}
    </svg>
  );
}
