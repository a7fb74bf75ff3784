// The meadow lies under the mountains, with a farm, its animals, and people who sit on the hay.
import { noise, wrap } from "../../core/curves.ts";
import { INK } from "../art/anatomy.ts";
import {
  at,
  GOLD,
  line,
  oval,
  PAPER,
  type Pen,
  RED,
  rounded,
  shape,
  write,
} from "../canvas/pen.ts";
import { hill, type Light, lightOf, PERIOD, ridge } from "./landscape.ts";
import type { Place } from "./place.ts";
import { bunting, COLUMN, crowd, person } from "./spectators.ts";

const WOOD = "#b98652", BARK = "#7a4a2c", HAY = "#f0cf6e", STEM = "#4f9440";

function skyline(pen: Pen, grand: boolean): void {
  const [rock, shade, snow] = grand
    ? ["#d99aa0", "#bd8599", "#ffe6cf"]
    : ["#a9bddb", "#91a8cc", "#fbfdff"];
  for (const x of [520, 150, 900, 1290, 1660, 330, 730, 1090, 1470, 1850]) {
    at(pen, x, -100, 0.62 + 0.62 * noise(x + 1), () => {
      // A mountain is narrowed to stay inside the strip, and each leans its own way.
      const wide = Math.min(0.9 + 0.7 * noise(x), (PERIOD / 2 - Math.abs(x - PERIOD / 2)) / 210);
      pen.transform(wide, 0, 0.7 * noise(x + 2) - 0.35, 1, 0, 0);
      shape(pen, "M-150 0l70-58l18 6l30-36l12 4L0-112l24 26l14-4l36 42l14-4L150 0z", rock);
      shape(pen, "M0-112l24 26l14-4l36 42l14-4L150 0H20L-2-40l12-26z", shade);
      shape(
        pen,
        "M0-112l24 26l14-4l15 18l-17-5l-9 11l-14-12l-13 13l-12-11l-14 9l-6-9l-13 4l13-16l12 4z",
        snow,
      );
    });
  }
  hill(pen, lightOf(grand).middle, 118, 12, 0.2);
  for (const [x, y, size, colour] of [[420, -222, 1, RED], [1380, -232, 0.7, "#2f6fd0"]] as const) {
    at(pen, x, y, size, () => {
      line(pen, "M-5 20l2 8M5 20l-2 8", BARK, 0.8);
      shape(pen, "M-5 21C-30-2-18-22 0-22S30-2 5 21z", colour);
      shape(pen, "M-2 21C-12-2-8-22 0-22S12-2 2 21z", PAPER);
      shape(pen, "M-4 27h8l-1 6h-6z", BARK);
    });
  }
}

function fir(pen: Pen, x: number, y: number, size: number, colour: string): void {
  at(
    pen,
    x,
    y,
    size,
    () => shape(pen, "M-11 0l7-12h-4l6-11h-3L0-35l5 12h-3l6 11h-4l7 12z", colour),
  );
}

function distance(pen: Pen, grand: boolean): void {
  const light = lightOf(grand), top = (x: number) => ridge(x, 96, 16, 0.35);
  hill(pen, light.fields[2], 96, 16, 0.35);
  for (let x = 14; x < PERIOD - 12; x += 13) {
    if (noise(Math.floor(x / 130) + 0.2) < 0.5) continue;
    fir(
      pen,
      x,
      top(x) + 4 + 12 * noise(x),
      0.6 + 0.4 * noise(x + 1),
      x % 2 ? light.lit : "#5f9a62",
    );
  }
  for (const x of [60, 1010]) {
    shape(
      pen,
      `M${x}-72q30-18 150-16t170 14q-40 22-170 20T${x}-72z`,
      grand ? "#ffd9a0" : "#8fd0f0",
    );
    line(pen, `M${x + 70}-79h40m30 6h50m20-7h30`, "#ffffffaa", 1.5);
  }
  hill(pen, light.fields[0], 60, 6, 0.9);
}

function tree(pen: Pen, x: number, size: number, light: Light, fruit?: string): void {
  at(pen, x, -24, size, () => {
    shape(pen, "M-7 0q4-14 2-34H5q-2 20 2 34z", BARK, 1.2 / size);
    shape(
      pen,
      "M-26-28q-18-2-14-18q-8-16 10-22q2-16 20-13q12-10 24 1q18-2 18 14q16 8 8 21q2 18-18 17q-12 8-24 2q-12 6-24-2z",
      light.lit,
      1.2 / size,
    );
    shape(
      pen,
      "M-28-62q2-18 19-15q11-9 21 0q14 0 15 12q-10 8-19 2q-8 9-18 2q-10 6-18-1z",
      light.fields[2],
    );
    for (let i = 0; fruit && i < 8; i++) {
      shape(pen, oval(i * 8 - 28, -37 - (i % 3) * 10 - 8 * noise(x + i), 2.4), fruit);
    }
  });
}

function sheep(pen: Pen): void {
  line(pen, "M-8 0v-8M7 0v-8", INK, 2.2);
  shape(pen, "M-12-7q-7-3-3-9q0-7 8-6q5-5 10-1q8-2 9 5q5 6-1 10q-4 5-10 2q-7 4-13-1z", PAPER, 1);
  shape(pen, oval(15, -17, 5, 4) + oval(10, -20, 3, 1.5), "#4a3a34");
  shape(pen, oval(16, -18, 0.9), PAPER);
}

function cow(pen: Pen): void {
  shape(pen, "M-22 0v-28q0-7 8-7h28q7 0 7 8V0h-6v-13h-30V0z", PAPER, 1.1);
  shape(pen, oval(-10, -27, 8, 6) + oval(7, -21, 6, 5), "#9a5f36");
  line(pen, "M-22-30q-6 4-4 16M19-42l-2-5M29-42l2-5", INK, 1.2);
  shape(pen, oval(15, -39, 4, 2) + oval(33, -39, 4, 2), "#9a5f36", 0.8);
  shape(pen, "M21-19l1-6h4l1 6z", GOLD, 0.7);
  shape(pen, oval(24, -35, 7, 9), PAPER, 1);
  shape(pen, oval(24, -28, 6, 4), "#f0b9a4", 0.8);
  shape(pen, oval(21, -37, 1) + oval(27, -37, 1), INK);
}

function farm(pen: Pen, grand: boolean): void {
  shape(pen, "M34-130v-28h14v36z", "#d9cdb8", 1.1);
  shape(pen, "M-84-24v-82L0-150l84 44v82z", "#fbf3df", 1.3);
  shape(pen, "M-84-84v-22L0-150l84 44v22z", WOOD, 1.3);
  shape(pen, "M-102-98L0-150l102 52v-10L0-161l-102 53z", "#b5503a", 1.3);
  shape(pen, oval(0, -130, 6), BARK, 0.9);
  shape(pen, "M-14-24v-32a14 14 0 0 1 28 0v32z", BARK, 1);
  for (const x of [-50, 50]) {
    shape(pen, `M${x - 15}-54v-20h30v20z`, "#5d8f6a", 0.9);
    shape(pen, `M${x - 7}-54v-20h14v20z`, "#cfe8f5", 0.9);
    shape(pen, oval(x - 8, -53, 3.5) + oval(x, -54, 4) + oval(x + 8, -53, 3.5), RED);
  }
  shape(pen, rounded(-56, -112, 112, 22, 4), grand ? "#b9232a" : PAPER, 1.1);
  write(pen, grand ? "GRAN PREMIO" : "GALOPPO", 0, -101, grand ? 13 : 18, grand ? GOLD : "#17663a");
}

/** Paints a row of bales from `left`, with somebody behind most of them. */
function bales(
  pen: Pen,
  left: number,
  count: number,
  y: number,
  cheering: boolean,
  grand: boolean,
) {
  for (let x = left; x < left + count * 40; x += 40) {
    for (const seat of [x + 11, x + 29]) {
      if (noise(seat + y) > (grand ? 1 : 0.72)) continue;
      at(pen, seat, y - 14, 0.68, () => person(pen, seat + y, cheering, grand));
    }
    shape(pen, rounded(x, y - 19, 40, 19, 4), HAY, 1);
    line(pen, `M${x + 12} ${y - 18}v17m16 0v-17M${x + 4} ${y - 11}h4m9 4h6m9-6h4`, "#c79a3c", 1);
  }
}

function cart(pen: Pen, left: number, cheering: boolean, grand: boolean): void {
  bales(pen, left, 4, -58, cheering, grand);
  line(pen, `M${left + 160}-52l46 24`, BARK, 3.5);
  shape(pen, `M${left - 6}-64h172l-6 18H${left}z`, "#4f86b8", 1.2);
  for (const x of [left + 32, left + 128]) {
    line(pen, oval(x, -42, 17), INK, 5.5);
    line(pen, `M${x - 16}-42h32m-16-16v32m-11-27l22 22m0-22l-22 22`, BARK, 1.8);
    line(pen, oval(x, -42, 17), "#c9503c", 3.5);
  }
}

function stands(pen: Pen, cheering: boolean, grand: boolean): void {
  const light = lightOf(grand);
  hill(pen, grand ? "#9fb850" : "#8cc760", 52, 5, 0.1);
  for (const [x, size] of [[110, 1.5], [1130, 1.75], [1850, 1.3]]) tree(pen, x, size, light);
  for (const x of [215, 905, 1500, 1935]) tree(pen, x, 0.95, light, x < 1000 ? RED : GOLD);
  for (const [from, to] of [[290, 470], [650, 830]]) {
    line(pen, `M${from < 560 ? from : to}-24v-88`, BARK, 3);
    bunting(pen, from, to, -108, grand);
  }
  at(pen, 560, 0, 1, () => farm(pen, grand));
  for (const left of [4 * COLUMN - 20, 8 * COLUMN + 20]) {
    bales(pen, left + 20, 3, -44, cheering, grand);
    bales(pen, left, 4, -25, cheering, grand);
  }
  cart(pen, 16 * COLUMN - 40, cheering, grand);
  for (const [x, way] of [[1010, 1], [1770, -1], [40, 1]]) {
    at(pen, x, -36, 1, () => (pen.scale(way, 1), cow(pen)));
  }
  for (const x of [1560, 1603, 1655, 1700, 1185, 170]) {
    at(pen, x, -40 - 6 * noise(x), 0.9, () => (pen.scale(x % 2 ? -1 : 1, 1), sheep(pen)));
  }
}

function sunflower(pen: Pen): void {
  line(pen, "M0 0q2-20 0-40", STEM, 2);
  shape(pen, "M1-18q-10 0-11-9q9 0 11 9q1-11 10-12q0 10-10 12z", STEM);
  for (let petal = 0; petal < 9; petal++) {
    shape(pen, oval(6 * Math.cos(petal * 0.7), 6 * Math.sin(petal * 0.7) - 42, 2.8), GOLD);
  }
  shape(pen, oval(0, -42, 4.2), BARK);
}

export const MEADOW: Place = {
  sky: ["#6cc0ee", "#bfe8f7", "#f2fbf2"],
  skyline,
  distance,
  stands,
  railside(pen, cheering, grand) {
    for (let x = 20; x < PERIOD - 12; x += 17) {
      if (noise(Math.floor(x / COLUMN) + 0.5) < 0.78) continue;
      at(pen, x, -6, 0.75 + 0.3 * noise(x), () => sunflower(pen));
    }
    crowd(pen, cheering, grand, 0.36);
  },
  ground: { day: ["#9bcb5c", "#8bbf52", "#5c9f44"], grand: ["#adc653", "#9db949", "#6b963a"] },
  speckles: 7,
  speckle(pen, kind) {
    if (kind === 0) {
      shape(pen, oval(-1.6, -3, 1.6) + oval(1.6, -3, 1.6) + oval(0, -5.2, 1.6), "#62a447");
      return line(pen, "M0-3q0 2 1 3", "#62a447", 0.7);
    }
    line(pen, "M-2 0q0-3-3-4M0 0v-5M2 0q0-2 2.5-3.5", STEM, 0.7);
    const petals = [PAPER, "#fbe36a", "#ee7a62"][kind - 1];
    shape(pen, oval(0, -5.5, 1.6) + oval(4.5, -3.5, 1.1), petals);
  },
  rail(pen, span, square) {
    const sag = (at: number, bar: number) => bar + 3 * noise(at + bar);
    for (const bar of [3, 16]) {
      shape(
        pen,
        `M0 ${sag(square, bar)}L${span} ${sag(square + 1, bar)}v5L0 ${sag(square, bar) + 5}z`,
        "#d2a56c",
        1,
      );
    }
    shape(pen, `M-4 30L${wrap(square, 3) - 5}-2l4-2l4 2L4 30z`, WOOD, 1.1);
    shape(pen, "M-10 31l2-9l3 6l3-9l3 9l4-7l1 6l4-4l-1 8z", STEM);
  },
  livery: { panel: "#3f6f9e", post: "#d2a56c" },
};
