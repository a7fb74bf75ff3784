// An owl (gufo) marks somebody who wishes a horse ill. The other signs mark hot and jinxed hands.
import { INK, oval, pair, type Shape, Shapes } from "./Shapes.tsx";

const OWL: Shape[] = [
  ["M-28-6Q-50 8-42 36Q-30 32-22 22zM28-6Q50 8 42 36Q30 32 22 22z", "#4b2a78"],
  [
    "M-38-46Q-26-36-16-36Q0-41 16-36Q26-36 38-46Q41-34 35-25Q42-10 34 8Q36 43 0 43T-34 8Q-42-10-35-25Q-41-34-38-46z",
    "#7a4fa8",
  ],
  [oval(0, 24, 21, 17), "#e6d5f5", 0],
  ["M-14 22q4 6 8 0M6 22q4 6 8 0M-4 31q4 6 8 0", "#7a4fa8", 2.5],
  [pair(17, -11, 17), "#fff"],
  [pair(16, -10, 11), "#ffc72e", 0],
  [oval(-13, -10, 6.5) + oval(19, -10, 6.5), INK, 0],
  [oval(-11, -11, 2) + oval(21, -11, 2), "#fff", 0],
  ["M0-13L-33-20Q-27-31-14-29Q-2-26 0-13L33-20Q27-31 14-29Q2-26 0-13z", "#4b2a78"],
  ["M0-5l7 7-7 13-7-13zM-21 47q0-8 7-8t7 8zM7 47q0-8 7-8t7 8z", "#ff9a1e"],
];

const HAND =
  "M-12 44Q-22 38-34 18q-3-8 4-9q5 0 11 10L-22-8q0-6 5-6t6 6l2 15V-14q0-6 5-6t6 6V7L5-12q1-6 6-5t5 6L13 10l5-13q2-5 7-3q4 2 2 8L22 24Q20 38 13 44z";
const PALM: Shape = ["M-19 19q10 2 12 12M-4 19q9 3 17-1", INK, 2];

const HANDS: Record<"hot" | "jinxed", Shape[]> = {
  hot: [
    [
      "M0 47C-44 47-52 8-36-22q3 9 9 11Q-30-36-2-48Q-6-32 8-26q8-4 9-14Q34-28 33-10q5-3 7-9C52 14 42 47 0 47z",
      "#ee3d1b",
    ],
    [
      "M0 44C-34 44-42 18-34 0l11 4Q-26-20-12-32Q-8-16 10-16l11-9Q29-12 27 2l10-2C40 24 28 44 0 44z",
      "#ffb01e",
      0,
    ],
    [HAND, "#fff3c9"],
    PALM,
  ],
  jinxed: [
    ["M-30-12a13 13 0 0 1-2-26q8-13 24-8q14-5 24 5q16-5 21 7a11 11 0 0 1-3 22z", "#566080"],
    ["M-40-3l-3 8M-42 26l-3 8M-30 36l-3 8M33 36l-3 8", "#3aa0e6", 4],
    [HAND, "#bfe3f5"],
    PALM,
    ["M33-22L24 2h9l-4 22L48-6H38l7-16z", "#ffd83d"],
  ],
};

function Sign({ name, shapes }: { name: string; shapes: Shape[] }) {
  return (
    <svg class={`luck ${name}`} viewBox="-50 -50 100 100" aria-hidden="true">
      <Shapes shapes={shapes} outline={3} />
    </svg>
  );
}

export function Owl() {
  return <Sign name="owl" shapes={OWL} />;
}

export function Hand({ kind }: { kind: keyof typeof HANDS }) {
  return <Sign name={kind} shapes={HANDS[kind]} />;
}
