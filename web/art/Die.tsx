import { range } from "../lib/range.ts";
import { INK, oval } from "./Shapes.tsx";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function Pips({ face }: { face: number }) {
  const pips = PIPS[face].map((at) =>
    oval(10.5 + 9.5 * (at % 3), 10.5 + 9.5 * Math.floor(at / 3), face === 1 ? 5.5 : 3.6)
  );
  return <path class={face === 1 ? "pips" : "pips black"} d={pips.join("")} />;
}

/** A die in the air is not told its face, so nothing on the page can give it away. 0 is unthrown. */
export function Die({ face }: { face: number | "tumbling" }) {
  if (face === "tumbling") {
    return (
      <span class="die tumbling" aria-hidden="true">
        {range(6).map((side) => (
          <svg key={side} viewBox="0 0 40 40">
            <rect
              x="0.6"
              y="0.6"
              width="38.8"
              height="38.8"
              rx="3"
              stroke={INK}
              stroke-width="1.2"
            />
            <Pips face={side + 1} />
          </svg>
        ))}
      </span>
    );
  }
  return (
    <svg class="die" viewBox="0 0 40 40" aria-hidden="true">
      <rect
        x="1"
        y="1"
        width="38"
        height="38"
        rx="8"
        fill="#d9c9a0"
        stroke={INK}
        stroke-width="1.4"
      />
      <rect x="1.7" y="1.7" width="35.4" height="34" rx="7.3" fill="#fffaf0" />
      <g transform="translate(0.8 0) scale(0.935)">
        {face === 0 ? <text x="20" y="28.5">?</text> : <Pips face={face} />}
      </g>
    </svg>
  );
}
