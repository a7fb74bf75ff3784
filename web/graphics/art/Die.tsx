import { useMemo } from "preact/hooks";
import { INK, oval } from "./Shapes.tsx";
import { PICTURES, PIPS, SIDE, tumble } from "./tumble.ts";

const SHADES = ["#fffaf0", "#eadfc2", "#dfd1ac"];

function Pips({ face }: { face: number }) {
  const pips = PIPS[face].map((at) =>
    oval(10.5 + 9.5 * (at % 3), 10.5 + 9.5 * Math.floor(at / 3), face === 1 ? 5.5 : 3.6)
  );
  return <path class={face === 1 ? "pips" : "pips black"} d={pips.join("")} />;
}

let paths: ReturnType<typeof tumble> | undefined;

function Strip() {
  const { sides, black, red } = paths ??= tumble();
  return useMemo(() => (
    <svg class="tumble" viewBox={`0 0 ${PICTURES * SIDE} ${SIDE}`}>
      {sides.map((d, axis) => <path key={axis} d={d} fill={SHADES[axis]} stroke={INK} />)}
      <path class="pips" d={red} />
      <path class="pips black" d={black} />
    </svg>
  ), []);
}

/**
 * A die in the air is not told its face, so nothing on the page can give it away. Both of its
 * drawings stay on the page, because a television drops a frame if one is made at each throw.
 */
export function ThrownDie({ face, dropped }: { face: number | "tumbling"; dropped?: boolean }) {
  const flies = face === "tumbling";
  return (
    <span class={flies ? "thrown tumbling" : "thrown"} aria-hidden="true">
      <span class="in-the-air" style={{ "--pictures": PICTURES }}>
        <Strip />
      </span>
      <Die face={flies ? 0 : face} dropped={dropped} />
    </span>
  );
}

/** Draws a die. A face of 0 means that it has not been thrown. A `dropped` one does not count. */
export function Die({ face, dropped }: { face: number; dropped?: boolean }) {
  return (
    <svg class={dropped ? "die dropped" : "die"} viewBox="0 0 40 40" aria-hidden="true">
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
      {dropped && <path class="cross" d="M5 5l30 30M35 5L5 35" />}
    </svg>
  );
}
