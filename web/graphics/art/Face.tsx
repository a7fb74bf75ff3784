import { useMemo } from "preact/hooks";
import type { NewSeat } from "../../wire.d.ts";
import { type Portrait, PORTRAITS, robotsIn } from "./portraits.ts";
import { INK, oval, pair, type Shape, Shapes } from "./Shapes.tsx";

type Mood = "happy" | "sad";

export const FACES = PORTRAITS.length;

export const colourOfFace = (face: number) => PORTRAITS[face % FACES].disc;

/** Eyes set high on an animal's head are also set wide. */
function eyesOf({ eyes = 0, head }: Portrait, mood?: Mood): Shape[] {
  const x = 10 - eyes / 4, y = 5 + eyes;
  const arches = (up: number, rise: number) =>
    [-x, x].map((at) => `M${at - 4} ${y - up}q4 ${-rise} 8 0`).join("");
  if (mood === "happy") return [[arches(-2, 8), INK, 2.6]];
  const open: Shape[] = [
    [pair(x, y, 3.2, 4), INK, 0],
    [oval(1 - x, y - 1.5, 1.2) + oval(1 + x, y - 1.5, 1.2), "#fff", 0],
  ];
  if (mood !== "sad") return head ? open : [...open, [arches(7, 3), INK, 1.4]];
  return [
    ...open,
    [`M${-x - 5} ${y - 4}l8-4M${x + 5} ${y - 4}l-8-4`, INK, 2],
    [`M${x + 5} ${y + 4}q7 11 0 11t0-11z`, "#8fd8ff"],
  ];
}

function mouthOf({ mouth = 0 }: Portrait, mood?: Mood): Shape[] {
  const y = 20 + mouth;
  if (mood === "sad") return [[`M-6 ${y + 5}q6-7 12 0`, INK, 2.2]];
  if (!mood) return [[`M-8 ${y}q8 8 16 0`, INK, 2.2]];
  return [
    [`M-10 ${y - 1}q10 2 20 0q-2 11-10 11t-10-11z`, "#7a1420"],
    [oval(0, y + 7, 4.5, 2.2), "#ff8a8a", 0],
    [`M-7 ${y + 0.4}q7 1 14 0l-1 2.4H-6z`, "#fff", 0],
  ];
}

function shapesOf(portrait: Portrait, mood?: Mood): Shape[] {
  const { disc, skin, coat, head, behind = [], marks = [], front = [] } = portrait;
  const bare: Shape[] = head ? [[head, skin]] : [
    [pair(25, 8, 5), skin],
    [oval(0, 6, 25, 26), skin],
    [pair(16, 15, 5, 3.8), "#ff4a4a40", 0],
    ["M-3 13q3 3.5 6 0", "#6b3418", 1.6],
  ];
  return [
    [oval(0, 0, 48), disc],
    ...behind,
    ["M-29 38Q-20 28 0 28T29 38A48 48 0 0 1-29 38z", coat],
    ...bare,
    ...marks,
    ...eyesOf(portrait, mood),
    ...mouthOf(portrait, mood),
    ...front,
  ];
}

const bust = (x: number, y: number, coat: string, skin: string): Shape[] => [
  [`M${x - 17} ${y + 30}q0-19 17-19t17 19z`, coat],
  [oval(x, y, 12), skin],
];

const GUESTS: Shape[] = [
  [oval(0, 0, 48), "#cfe9b4"],
  ...bust(-21, -12, "#2f6fd0", "#b07444"),
  ...bust(21, -12, "#d62f2f", "#eebb88"),
  ...bust(0, 6, "#ffcf33", "#ffdcb8"),
];

/** A bot is drawn as the robot of its character, in the colour of `face`. */
export type Look = { face: number | "guests"; bot?: NewSeat["bot"] };

export function faceShapes({ face, bot }: Look, mood?: Mood): Shape[] {
  if (face === "guests") return GUESTS;
  return shapesOf(bot ? robotsIn(colourOfFace(face))[bot] : PORTRAITS[face % FACES], mood);
}

export function Face({ face, bot, mood }: Look & { mood?: Mood }) {
  return useMemo(() => (
    <svg class="face" viewBox="-50 -50 100 100" aria-hidden="true">
      <Shapes shapes={faceShapes({ face, bot }, mood)} />
    </svg>
  ), [face, bot, mood]);
}
