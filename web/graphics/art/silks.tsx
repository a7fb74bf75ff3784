// Each horse has its own pattern and its own colour, so that either is enough to tell it apart.
import { signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Silks, TORSO } from "./anatomy.ts";

const SILKS: Silks[] = [
  ["#d62f2f", "#ffffff", "M0 13h40v6H0zM0 26h40v6H0z"],
  ["#1f5fd0", "#ffd83d", "M4 0h9l27 33v7h-4L4 5z"],
  ["#ffd23a", "#1c1c1c", "M11 0h4v40h-4zM18 0h4v40h-4zM25 0h4v40h-4z"],
  ["#fafafa", "#d62f2f", "M17 0h6v40h-6zM0 16h40v6H0z"],
  ["#8036b8", "#ffffff", "M20 10l9 12-9 12-9-12z"],
  ["#ff8a1e", "#14306b", "M0 0h20v20H0zM20 20h20v20H20z"],
  ["#23252b", "#ffd83d", "M20 10l3 8h9l-7 5 3 9-8-5-8 5 3-9-7-5h9z"],
  ["#ff9ec6", "#7a1040", "M0 6l20 14L40 6v8L20 28 0 14z"],
  ["#17c3c9", "#ffffff", "M20 0h20v40H20z"],
  ["#0b7a3b", "#ffffff", "M4 2l36 34-4 4L0 6zM36 2L0 36l4 4L40 6z"],
  ["#7a1c2c", "#8fd3ff", "M0 17h40v10H0z"],
  ["#b7e43b", "#4b1d75", "M12 11h6v6h-6zM23 11h6v6h-6zM17 20h6v6h-6zM12 29h6v6h-6zM23 29h6v6h-6z"],
  ["#14306b", "#ff8a1e", "M20 13a9 9 0 1 0 .1 0z"],
  ["#a8b0b8", "#c4161c", "M0 0h10v40H0zM30 0h10v40H30z"],
  ["#8a5a2b", "#fff1c9", "M0 24l7-7 6 7 7-7 7 7 6-7 7 7v7l-7-7-6 7-7-7-7 7-6-7-7 7z"],
  ["#c81a9b", "#ffffff", "M20 12l13 24H7z"],
  ["#8fd3ff", "#d62f2f", "M20 34C2 21 13 9 20 18c7-9 18 3 0 16z"],
  ["#0b7a3b", "#d62f2f", "M22 0h18v40H22z"],
  [
    "#fff1c9",
    "#1f5fd0",
    "M0 12q5-5 10 0t10 0 10 0 10 0v5q-5 5-10 0t-10 0-10 0-10 0zM0 26q5-5 10 0t10 0 10 0 10 0v5q-5 5-10 0t-10 0-10 0-10 0z",
  ],
  ["#4b1d75", "#ffd83d", "M24 7L12 24h7l-3 13 13-19h-8z"],
  [
    "#fafafa",
    "#1c1c1c",
    "M10 7h7v8h-7zM24 7h7v8h-7zM17 15h7v8h-7zM10 23h7v8h-7zM24 23h7v8h-7zM17 31h7v8h-7z",
  ],
  ["#1b2a49", "#fff1c9", "M25 11a11 11 0 1 0 0 21 13 13 0 0 1 0-21z"],
  ["#c9a227", "#7a1c2c", "M12 31l-1-15 5 6 4-9 4 9 5-6-1 15z"],
  ["#9be8c8", "#0b5a2b", "M20 21c-9-12 9-12 0 0 12-9 12 9 0 0 9 12-9 12 0 0-12 9-12-9 0 0z"],
];

export const DESIGNS = SILKS.length;
export const designOf = (design: number) => SILKS[design % DESIGNS];

/** Each mounted table or stable adds its horses' designs here, and the last entry is used. */
const worn = signal<number[][]>([]);

/** While the component is mounted, horses wear these designs instead of their default ones. */
export function useSilks(designs: number[]): void {
  // The designs are set during the render, so that the children's first render already has them.
  const own = useMemo(() => {
    const copy = [...designs];
    worn.value = [...worn.peek(), copy];
    return copy;
  }, [`${designs}`]);
  useLayoutEffect(() => () => void (worn.value = worn.peek().filter((it) => it !== own)), [own]);
}

export const silksOf = (horse: number) => SILKS[(worn.value.at(-1)?.[horse] ?? horse) % DESIGNS];

export function colourOf(horse: number): string {
  return silksOf(horse)[0];
}

export const JERSEY = "M14 3q6 5 12 0l9 4 5 14-7 3-3-7v21H10V17l-3 7-7-3L5 7z";

/** Render this once on the page. It defines the outline that every jersey is clipped to. */
export function SilkShapes() {
  return (
    <svg class="unseen" aria-hidden="true">
      <clipPath id="jersey">
        <path d={JERSEY} />
      </clipPath>
      <clipPath id="torso">
        <path d={TORSO} />
      </clipPath>
    </svg>
  );
}

/** Draws a jersey in a box of 40 by 40. */
function Jersey({ silks: [colour, trim, pattern] }: { silks: typeof SILKS[number] }) {
  return (
    <>
      <path d={JERSEY} fill={colour} />
      <path d={pattern} fill={trim} clip-path="url(#jersey)" />
      <path d={JERSEY} fill="none" stroke="#22190f" stroke-width="1.6" stroke-linejoin="round" />
    </>
  );
}

/** Shows a horse's number and silks, for use beside its name. */
export function Silk({ horse }: { horse: number }) {
  return (
    <span class="silk">
      <b>{horse + 1}</b>
      <svg viewBox="-1 0 42 40" aria-hidden="true">
        <Jersey silks={silksOf(horse)} />
      </svg>
    </span>
  );
}

/** Shows a design of silks with no horse's number. */
export function JerseyPicture({ design }: { design: number }) {
  return (
    <svg
      class="jersey"
      viewBox="-1 0 42 40"
      preserveAspectRatio="xMidYMin slice"
      aria-hidden="true"
    >
      <Jersey silks={designOf(design)} />
    </svg>
  );
}
