// The racecourse has a grandstand, white rails and mown turf, among Tuscan hills.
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
  write,
} from "../canvas/pen.ts";
import { cypress, hill, lightOf, PERIOD, pine, ridge } from "./landscape.ts";
import type { Place } from "./place.ts";
import { bunting, COLUMN, crowd, person } from "./spectators.ts";

function house(pen: Pen, x: number, y: number, wide: number, high: number, wall: string) {
  shape(pen, `M${x} ${y + 8}v${-high - 8}h${wide}v${high + 8}z`, wall);
  shape(pen, `M${x} ${y + 8}v${-high - 8}h${wide / 4}v${high + 8}z`, "#b9814a44");
  shape(pen, `M${x - 2} ${y - high}l4-5h${wide - 4}l4 5z`, "#c9623a");
  for (let i = 4; i < wide - 3; i += 7) {
    shape(pen, `M${x + i} ${y - high + 4}h2.5v4.5h-2.5z`, "#7a563a");
  }
}

function distance(pen: Pen, grand: boolean): void {
  const light = lightOf(grand), top = (x: number) => ridge(x, 116, 22, 0.8);
  const slope = hill(pen, light.fields[0], 116, 22, 0.8);
  pen.save();
  pen.clip(slope);
  for (let x = 60; x < PERIOD - 300; x += 330) {
    shape(
      pen,
      `M${x + 90}-160h130Q${x + 200}-100 ${x + 120}-50h-170Q${x + 70}-100 ${x + 90}-160`,
      light.fields[1],
    );
    for (let row = 0; row < 6; row++) {
      line(pen, `M${x + 235 + row * 13}-150q-10 50-${80 - row * 4} 100`, light.lit + "70", 2.5);
    }
  }
  pen.restore();
  for (const x of [330, 1330]) {
    [[-42, 24, 12], [-22, 20, 21], [0, 12, 46], [12, 28, 17], [34, 10, 30], [44, 22, 10]].slice(
      x > 1000 ? 2 : 0,
      x > 1000 ? 4 : 6,
    )
      .forEach(([along, wide, high]) =>
        house(pen, x + along, top(x + along), wide, x > 1000 ? high * 0.7 : high, light.wall)
      );
    for (let i = 0; i < 8; i++) {
      cypress(pen, x + 80 + i * 19, top(x + 80 + i * 19) + 3, 0.62 - i * 0.02, light);
    }
  }
  for (const x of [130, 790, 850, 1240, 1760]) pine(pen, x, top(x) + 3, 0.5, light);
  hill(pen, light.fields[2], 72, 14, 0.3);
  for (let x = 20; x < PERIOD - 20; x += 34) {
    const y = ridge(x, 72, 14, 0.3) + 4 + 14 * noise(x);
    if (noise(x + 1) > 0.4) shape(pen, oval(x, y, 10, 7) + oval(x + 4, y - 4, 6), light.lit);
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

function stands(pen: Pen, cheering: boolean, grand: boolean): void {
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

export const RACECOURSE: Place = {
  sky: ["#5fb2ea", "#a9dcf5", "#f3f6dc"],
  skyline(pen, grand) {
    hill(pen, lightOf(grand).far, 168, 20, 0.1);
    hill(pen, lightOf(grand).middle, 142, 17, 0.47);
  },
  distance,
  stands,
  railside: (pen, cheering, grand) => crowd(pen, cheering, grand, 0.56),
  ground: { day: ["#74bd54", "#62ad49", "#3f8c3c"], grand: ["#8dbb4a", "#79aa40", "#4f8634"] },
  speckles: 3,
  speckle(pen, kind) {
    line(pen, "M-2 0l-2-3M0 0v-5M2 0l2.5-3.5", "#3f8c3c", 0.8);
    if (kind === 0) shape(pen, oval(0, -5, 1.3) + oval(4.5, -3.5, 1.1), PAPER);
  },
  rail(pen, span) {
    box(pen, -4, 0, 8, 31.5, "#3c4a30");
    box(pen, -2.5, 0, 5, 30, PAPER);
    box(pen, -1, -1.3, span + 2, 9, "#3c4a30");
    box(pen, -3, 0, span + 6, 6, PAPER);
  },
  livery: { panel: "#17663a", post: PAPER },
};
