// The grandstand and the people at the rail are each painted twice: watching, and cheering.
import { noise } from "../../core/curves.ts";
import { INK } from "../art/anatomy.ts";
import { cypress, lightOf, PERIOD, pine } from "./landscape.ts";
import { at, box, GOLD, line, oval, PAPER, type Pen, RED, shape, TRICOLOUR, write } from "./pen.ts";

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
const pick = (list: string[], seed: number) => list[Math.floor(noise(seed) * list.length)];

/** Paints one spectator, about 20 wide and 44 high. */
function person(pen: Pen, seed: number, cheering: boolean, grand: boolean): void {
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

function bunting(pen: Pen, from: number, to: number, y: number, grand: boolean): void {
  const colours = grand ? TRICOLOUR : CLOTHES.slice(0, 5), flags = Math.round((to - from) / 16);
  line(pen, `M${from} ${y}Q${(from + to) / 2} ${y + 24} ${to} ${y}`, INK, 0.9);
  for (let i = 0; i < flags; i++) {
    const t = (i + 0.5) / flags, x = from + (to - from) * t;
    shape(pen, `M${x - 6} ${y + 48 * t * (1 - t)}h12l-6 13z`, colours[i % colours.length], 0.7);
  }
}

function grandstand(pen: Pen, left: number, bays: number, cheering: boolean, grand: boolean) {
  const bay = 2 * COLUMN, wide = bays * bay, right = left + wide, middle = left + wide / 2;
  shape(pen, `M${left} 0V-140H${right}V0z`, "#7b5a48", 1.5);
  for (let row = 0; row < 4; row++) {
    const y = -88 + row * 16;
    for (let x = left + 8; x < right; x += 16) {
      const seed = x + row * 0.37;
      if (noise(seed + 0.7) > (grand ? 1 : 0.74)) continue;
      at(pen, x + 3 * noise(seed) - 1.5, y, 0.62, () => person(pen, seed, cheering, grand));
    }
    shape(
      pen,
      `M${left} ${y - 4}h${wide}v${row < 3 ? 16 : 44}h${-wide}z`,
      row < 3 ? "#d9bd92" : "#f7e7c3",
    );
  }
  for (let x = left; x <= right; x += bay) shape(pen, `M${x - 3} 0V-138h6V0z`, PAPER, 1.2);
  for (let x = left; x < right; x += bay) bunting(pen, x, x + bay, -50, grand);
  shape(pen, `M${left - 16}-140l30-24H${right - 14}l30 24z`, "#cf6238", 1.5);
  for (let x = left + 16; x < right - 10; x += 12) {
    line(pen, `M${x}-162l${(x - middle) / wide * 50} 20`, "#a8472a", 1.2);
  }
  for (let x = left - 16, i = 0; x < right + 16; x += 16, i++) {
    shape(
      pen,
      `M${x}-140h16v9a8 7 0 0 1-16 0z`,
      grand ? TRICOLOUR[i % 3] : i % 2 ? PAPER : "#1f7a48",
      1,
    );
  }
  for (const x of [left + 30, right - 50]) {
    line(pen, `M${x}-164v-32`, INK, 1.6);
    const flutter = cheering ? 3 : -2;
    TRICOLOUR.forEach((colour, i) =>
      shape(
        pen,
        `M${x + i * 9}-196q4.5 ${flutter * (-1) ** i} 9 0v16q-4.5 ${flutter * (-1) ** i}-9 0z`,
        colour,
      )
    );
  }
  shape(pen, `M${middle - 92}-143v-27q92-26 184 0v27z`, grand ? "#b9232a" : PAPER, 1.5);
  write(
    pen,
    grand ? "GRAN PREMIO" : "GALOPPO",
    middle,
    -159,
    grand ? 22 : 25,
    grand ? GOLD : "#17663a",
  );
}

export function paintStands(pen: Pen, cheering: boolean, grand: boolean): void {
  const light = lightOf(grand);
  for (const [x, size] of [[90, 2], [1010, 2.3], [1130, 1.8]]) pine(pen, x, -10, size, light, 1.3);
  for (
    const [x, size] of [[190, 2.4], [215, 1.9], [915, 2.5], [1270, 2], [1930, 2.6], [1962, 2.1]]
  ) {
    cypress(pen, x, -14, size, light, 1.3);
  }
  grandstand(pen, 3 * COLUMN, 4, cheering, grand);
  if (grand) grandstand(pen, 17 * COLUMN, 3, cheering, grand);
  for (const x of grand ? [] : [1480, 1720]) {
    shape(pen, `M${x - 56} 0v-66h112V0z`, "#f7e7c3", 1.3);
    shape(pen, `M${x - 20} 0q14-30 20-62q6 32 20 62z`, "#7b5a48");
    for (let i = -3; i < 3; i++) {
      shape(
        pen,
        `M${x}-112Q${x + i * 8}-86 ${x + i * 22}-70a11 9 0 0 0 22 0Q${x + i * 8 + 8}-86 ${x}-112z`,
        i % 2 ? PAPER : x > 1500 ? GOLD : RED,
        1,
      );
    }
    shape(pen, `M${x}-112v-18l16 5l-16 5`, RED, 1);
  }
  if (!grand) bunting(pen, 1480, 1720, -112, grand);
  let hedge = "M0 1V-26";
  for (let x = 0; x < PERIOD; x += 25) hedge += `q12.5-${8 + 8 * noise(x)} 25 0`;
  shape(pen, `${hedge}V1z`, light.tree);
}

export function paintRailside(pen: Pen, cheering: boolean, grand: boolean): void {
  for (let x = 13; x < PERIOD; x += COLUMN / 3) {
    if (noise(Math.floor(x / COLUMN) + 0.5) * 0.6 + noise(x) * 0.4 > (grand ? 0.85 : 0.56)) {
      continue;
    }
    at(pen, x, -8, 0.95 + 0.2 * noise(x + 2), () => person(pen, x, cheering, grand));
  }
  box(pen, -1, -9, PERIOD + 2, 10, grand ? "#4f8634" : "#3f8c3c");
}
