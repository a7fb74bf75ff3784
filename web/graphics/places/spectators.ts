// These are the spectators of every place. Each is painted twice: watching, and cheering.
import { noise } from "../../core/curves.ts";
import { INK } from "../art/anatomy.ts";
import {
  at,
  box,
  GOLD,
  line,
  oval,
  PAPER,
  type Pen,
  RED,
  shape,
  TRICOLOUR,
} from "../canvas/pen.ts";
import { PERIOD } from "./landscape.ts";

/** No spectator straddles two columns of this width, so each column can cheer by itself. */
export const COLUMN = 80;

const CLOTHES = [
  RED,
  "#2f6fd0",
  GOLD,
  PAPER,
  "#ff8a3c",
  "#8a4fc0",
  "#f58fb8",
  "#22a5a0",
  "#27406e",
];
const SKINS = ["#f6c9a0", "#f6c9a0", "#e3a878", "#b9794e", "#84512f"];
const HAIR = ["#3b2010", "#22190f", "#d9a441", "#cfcac2", "#8a3d1a"];
export const pick = <T>(list: T[], seed: number) => list[Math.floor(noise(seed) * list.length)];

/** Paints one spectator, about 20 wide and 44 high. */
export function person(pen: Pen, seed: number, cheering: boolean, grand: boolean): void {
  const clothes = pick(CLOTHES, seed), skin = pick(SKINS, seed + 0.1), hat = noise(seed + 0.2);
  if (cheering) {
    pen.translate(0, -2 - 3 * noise(seed + 0.5));
    line(pen, "M-5-23l-4-13M5-23l4-13", INK, 4.6);
    line(pen, "M-5-23l-4-13M5-23l4-13", clothes, 3);
    shape(pen, oval(-9, -38, 2) + oval(9, -38, 2), skin);
  }
  shape(pen, "M-7 5V-19q0-7 7-7t7 7V5z", clothes, 0.9);
  shape(pen, oval(0, -31, 5.6), skin, 0.9);
  shape(
    pen,
    oval(-1.6, -31, 0.7) + oval(2.4, -31, 0.7) + oval(0.4, -28, 1.3, cheering ? 1.5 : 0.4),
    INK,
  );
  if (hat < 0.25) {
    shape(pen, "M-9-33q4-2 4.5-3q1-4 4.5-4t4.5 4q.5 1 4.5 3z", pick(CLOTHES, seed + 0.3), 0.9);
  } else if (hat < 0.45) {
    shape(pen, "M-8-34v-1.5h3.5v-5h9v5H8v1.5z", grand ? "#3a3a44" : "#f3dc94", 0.9);
  } else shape(pen, "M-6-30q-1-8 6-8t6 8q-2-4-4-4.5q-5 1-8 4.5z", pick(HAIR, seed + 0.4));
  if (cheering && hat > 0.85) {
    line(pen, "M-9-37v-17", INK, 1);
    TRICOLOUR.forEach((colour, i) => box(pen, -9 + i * 5, -54, 5, 10, grand ? colour : clothes));
  }
}

export function bunting(pen: Pen, from: number, to: number, y: number, grand: boolean): void {
  const colours = grand ? TRICOLOUR : CLOTHES.slice(0, 5), flags = Math.round((to - from) / 16);
  line(pen, `M${from} ${y}Q${(from + to) / 2} ${y + 24} ${to} ${y}`, INK, 0.9);
  for (let i = 0; i < flags; i++) {
    const t = (i + 0.5) / flags, x = from + (to - from) * t;
    shape(pen, `M${x - 6} ${y + 48 * t * (1 - t)}h12l-6 13z`, colours[i % colours.length], 0.7);
  }
}

/** Paints the people along the far rail. `share` of the rail is taken, and more at a Gran Premio. */
export function crowd(pen: Pen, cheering: boolean, grand: boolean, share: number): void {
  for (let x = 13; x < PERIOD; x += COLUMN / 3) {
    const room = noise(Math.floor(x / COLUMN) + 0.5) * 0.6 + noise(x) * 0.4;
    if (room > share + (grand ? 0.29 : 0)) continue;
    at(pen, x, -8, 0.95 + 0.2 * noise(x + 2), () => person(pen, x, cheering, grand));
  }
}
