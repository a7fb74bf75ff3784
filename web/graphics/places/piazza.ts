// The town square is paved with stone, and has houses all round it with people at the windows.
import { noise, wrap } from "../../core/curves.ts";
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
  rounded,
  shape,
  TRICOLOUR,
  write,
} from "../canvas/pen.ts";
import { cypress, hill, lightOf, PERIOD, pine } from "./landscape.ts";
import type { Place } from "./place.ts";
import { bunting, COLUMN, crowd, person, pick } from "./spectators.ts";

const STONE = "#f3e6c8", SHADE = "#6f5140", TILES = "#cf6238", BRICK = "#d98f68";
const DRAPES = ["#b8433a", "#e6b545", "#3d6fa8", "#3f8a5a"];

const arch = (x: number, y: number, half: number, high: number) =>
  `M${x - half} ${y}v${half - high}a${half} ${half} 0 0 1 ${2 * half} 0V${y}z`;

/** Paints the roofs, domes and bell towers of the rest of the town, pale with distance. */
function distance(pen: Pen, grand: boolean): void {
  const [wall, side, roof] = grand
    ? ["#f5c894", "#e3ad82", "#d98a68"]
    : ["#f6e3c6", "#e6cdb0", "#e0a284"];
  const block = (x: number, wide: number, high: number, peak: number) => {
    box(pen, x, -high, wide, high + 1, wall);
    box(pen, x, -high, wide / 4, high + 1, side);
    shape(
      pen,
      `M${x - 2} ${-high}l${Math.min(peak * 1.4, wide / 2 + 2)} ${-peak}H${
        x + wide + 2 - Math.min(peak * 1.4, wide / 2 + 2)
      }L${x + wide + 2} ${-high}z`,
      roof,
    );
    for (let along = 7; along < wide - 4; along += 10) {
      shape(pen, arch(x + along, 14 - high, 2, 8), roof);
    }
  };
  for (const x of [230, 1010, 1560]) {
    block(x - 38, 76, 138, 0);
    shape(pen, `M${x - 36}-138q2-34 36-42q34 8 36 42z`, roof);
    line(pen, `M${x}-180q-18 12-19 42M${x}-180q18 12 19 42M${x}-180v42`, wall, 1.5);
    shape(pen, `M${x - 4}-178v-9l4-7l4 7v9z`, wall);
  }
  for (const x of [120, 400, 790, 1085, 1330, 1372, 1800]) block(x, 24, 152 + 26 * noise(x), 14);
  for (const x of [680, 1210, 1700, 1920]) pine(pen, x, -96, 0.85, lightOf(grand));
  for (let x = 0; x < PERIOD; x += 50) block(x + 2, 46, 100 + 30 * noise(x + 3), 7);
  for (let x = 0; x < PERIOD; x += 40) block(x, 40, 56 + 30 * noise(x + 5), 7);
}

/** Paints a window. It may have its shutters closed, flowers, or somebody leaning over a drape. */
function casement(pen: Pen, seed: number, shutters: string, cheering: boolean, grand: boolean) {
  const use = noise(seed + 0.9), taken = use < (grand ? 0.6 : 0.36);
  shape(pen, "M-7 0v-22H7V0z", use > 0.8 ? shutters : SHADE, 0.8);
  if (use > 0.8) line(pen, "M0 0v-22", INK, 0.6);
  else shape(pen, "M-13 0v-22h6V0zM7 0v-22h6V0z", shutters, 0.7);
  if (taken) {
    at(pen, 0, 5, 0.55, () => person(pen, seed, cheering, grand));
    shape(pen, "M-8 0H8v10l-8 4l-8-4z", pick(grand ? TRICOLOUR : DRAPES, seed + 0.6), 0.7);
  } else if (use < 0.6) {
    shape(pen, oval(-5, -2, 3.5) + oval(0, -3, 4) + oval(5, -2, 3.5), "#4a8a4c");
    shape(pen, oval(-5, -4, 1.5) + oval(1, -5, 1.5) + oval(5, -3, 1.5), RED);
  }
  shape(pen, "M-10-1h20v2.5h-20z", STONE, 0.6);
}

/** A house is `bays` windows wide. It has a shop with this sign, or else an arcade. */
type House = [left: number, bays: number, floors: number, wall: string, shop?: string];

const BAY = COLUMN / 2;
const HOUSES: House[] = [
  [0, 3, 2, "#f2c879"],
  [120, 3, 1, "#f0b9a4", "GELATI"],
  [240, 3, 2, "#f7e7c3"],
  [760, 3, 2, "#e9ad72", "CAFFÈ"],
  [880, 4, 1, "#f7e7c3"],
  [1240, 3, 1, "#f2d58f", "FORNO"],
  [1360, 3, 2, "#e8a58c"],
  [1680, 4, 2, "#cfd9b4", "TRATTORIA"],
  [1840, 4, 1, "#f3cfa0"],
];

function house(
  pen: Pen,
  [left, bays, floors, wall, shop]: House,
  cheering: boolean,
  grand: boolean,
) {
  const wide = bays * BAY, top = -76 - floors * 36, middle = left + wide / 2;
  const shutters = pick(["#5d8f6a", "#8a6242", "#6f94ab"], left + 2);
  shape(pen, `M${left + 14 + 60 * noise(left)} ${top}v-20h-2v-3h13v3h-2v20z`, wall, 1);
  shape(pen, `M${left} 0V${top}h${wide}V0z`, wall, 1.2);
  box(pen, left, top, wide, 5, "#7a4a2c30");
  shape(pen, `M${left} ${top}l9-12h${wide - 18}l9 12z`, TILES, 1.2);
  for (let x = left + 12; x < left + wide - 8; x += 8) {
    line(pen, `M${x} ${top - 10}v8`, "#a8472a", 1);
  }
  for (let x = left + BAY / 2; x < left + wide; x += BAY) {
    for (let floor = 0; floor < floors; floor++) {
      at(
        pen,
        x,
        -80 - floor * 36,
        1,
        () => casement(pen, x + floor * 0.37, shutters, cheering, grand),
      );
    }
    shape(pen, arch(x, 0, 13, shop ? 44 : 56), "#a98468", 0.9);
  }
  if (!shop) return box(pen, left + 1, -65, wide - 2, 3, STONE);
  for (let x = left + 6, i = 0; x < left + wide - 8; x += (wide - 12) / 9, i++) {
    const stripe = (wide - 12) / 9;
    shape(
      pen,
      `M${x}-53h${stripe}v11a${stripe / 2} 4 0 0 1 ${-stripe} 0z`,
      i % 2 ? PAPER : pick(DRAPES, left),
      0.7,
    );
  }
  shape(pen, `M${middle - wide * 0.3}-53v-13h${wide * 0.6}v13z`, PAPER, 0.8);
  write(pen, shop, middle, -59.5, 11, SHADE);
}

function battlements(pen: Pen, left: number, wide: number, top: number): void {
  const teeth = "v-8h10v8h10".repeat((wide - 10) / 20);
  shape(pen, `M${left} 0V${top}${teeth}v-8h10V0z`, BRICK, 1.2);
}

function townHall(pen: Pen, middle: number, cheering: boolean, grand: boolean): void {
  battlements(pen, middle - 205, 410, -122);
  battlements(pen, middle - 35, 70, -190);
  shape(pen, `M${middle - 205} 0v-56h410V0z`, STONE, 1.2);
  for (const along of [-180, -140, -100, -60, 60, 100, 140, 180]) {
    const x = middle + along;
    shape(pen, arch(x, 0, 12, 46), "#a98468", 0.9);
    shape(pen, arch(x, -80, 10, 32), SHADE);
    line(pen, arch(x, -80, 10, 32), STONE, 2.5);
    at(pen, x, -76, 0.58, () => person(pen, x, cheering, grand));
    shape(
      pen,
      `M${x - 11}-80h22v20l-11 7l-11-7z`,
      grand ? TRICOLOUR[wrap((along - 20) / 40, 3)] : DRAPES[wrap((along - 20) / 40, 4)],
      0.8,
    );
    shape(pen, oval(x, -68, 3.5), PAPER);
  }
  shape(pen, arch(middle, 0, 20, 52), SHADE, 1);
  shape(pen, arch(middle, -158, 11, 27), SHADE, 1);
  shape(pen, `M${middle - 7}-163q2-2 2-8a5 5 0 0 1 10 0q0 6 2 8z`, GOLD, 0.7);
  shape(pen, oval(middle, -128, 22), "#3d6fa8", 1.2);
  shape(pen, oval(middle, -128, 17), PAPER, 0.8);
  line(pen, `M${middle}-141v13l7 7`, INK, 2);
  shape(pen, `M${middle - 44}-94h88l-5 11l5 11h-88l5-11z`, grand ? "#b9232a" : PAPER, 1);
  write(
    pen,
    grand ? "GRAN PREMIO" : "GALOPPO",
    middle,
    -83,
    grand ? 9.5 : 14,
    grand ? GOLD : "#b8433a",
  );
}

function church(pen: Pen, middle: number): void {
  at(pen, middle, 0, 1, () => {
    shape(pen, "M-100 0v-84l50-22v-36l50-26l50 26v36l50 22V0z", "#fbf3df", 1.2);
    for (const y of [-22, -44, -66]) box(pen, -99, y, 198, 4, "#9db3a0");
    line(pen, "M-54-140L0-168l54 28M-103-83l53-23M103-83l-53-23", TILES, 4);
    line(pen, "M-50 0v-106M50 0v-106M0-170v-14M-5-179H5", INK, 1);
    shape(pen, oval(0, -112, 20), STONE, 1);
    shape(pen, oval(0, -112, 15), "#6f94ab", 0.8);
    line(pen, "M-15-112h30M0-127v30M-10.5-122.5l21 21M10.5-122.5l-21 21", STONE, 1.6);
    shape(pen, arch(0, 0, 20, 74) + arch(-75, 0, 11, 54) + arch(75, 0, 11, 54), "#8a6242", 1);
  });
}

function fountain(pen: Pen, x: number, cheering: boolean): void {
  at(pen, x, 0, 1, () => {
    const jet = cheering ? 24 : 18;
    line(
      pen,
      `M0-92q-12-${jet}-22 12M0-92q12-${jet} 22 12M-28-76q-14 0-16 36M28-76q14 0 16 36`,
      "#8fd0f0",
      3,
    );
    shape(pen, "M-6-38v-24q-20-2-24-14h26v-14a4 4 0 0 1 8 0v14h26q-4 12-24 14v24z", STONE, 1.1);
    shape(pen, "M-58 0v-34h-4v-7H62v7h-4V0z", STONE, 1.1);
  });
}

function stands(pen: Pen, cheering: boolean, grand: boolean): void {
  const light = lightOf(grand);
  shape(pen, "M1470 0v-46h220V0z", BRICK, 1.1);
  for (const [x, size] of [[1502, 2.3], [1660, 2.6]]) cypress(pen, x, -10, size, light, 1.2);
  fountain(pen, 1580, cheering);
  bunting(pen, 1480, 1680, -138, grand);
  church(pen, 1140);
  for (const each of HOUSES) house(pen, each, cheering, grand);
  townHall(pen, 560, cheering, grand);
  // A wash of light calms the houses, so that the horses in the far lanes stand out.
  pen.save();
  pen.globalCompositeOperation = "source-atop";
  box(pen, 0, -200, PERIOD, 201, grand ? "#ffc07a38" : "#fff3dc38");
  pen.restore();
}

export const PIAZZA: Place = {
  sky: ["#4aa3e0", "#a5d6f0", "#ffefcf"],
  skyline(pen, grand) {
    hill(pen, lightOf(grand).far, 140, 14, 0.6);
    for (let i = 0; i < 14; i++) {
      const x = 260 + Math.floor(i / 4) * 470 + 110 * noise(i), y = -200 - 40 * noise(i + 0.5);
      line(pen, `M${x - 7} ${y - 2}q4-3 7 2q3-6 8-4`, "#3c5470", 1.3);
    }
  },
  distance,
  stands,
  railside: (pen, cheering, grand) => crowd(pen, cheering, grand, 0.6),
  ground: { day: ["#d1ba98", "#c5ac89", "#b0704f"], grand: ["#cfb08e", "#c3a280", "#ad6846"] },
  speckles: 8,
  speckle(pen, kind) {
    const stones = [[-3, -3], [-6.5, -6.5], [0.2, -6.5]].slice(0, 1 + kind);
    for (const [x, y] of stones) {
      shape(pen, rounded(x, y, 6, 2.8, 1.2), kind % 2 ? "#b39a76" : "#dfcdb0");
    }
  },
  rail(pen, span, square, near) {
    if (near) {
      line(
        pen,
        `M0 3h${span}M0 17h${span}M${span / 4} 3v14M${span * 0.75} 3v14M${span / 2} 17v14`,
        "#c4855f",
        1.2,
      );
      line(pen, `M0 8Q${span / 2} 28 ${span} 8`, "#4a3226", 2.2);
      shape(pen, "M-6 30V6h-1.5V3H-4a5 5 0 1 1 8 0h3.5v3H6v24z", STONE, 1.2);
      return;
    }
    shape(pen, `M0 4h${span}v26H0z`, "#a8744a", 1);
    const swag = `M3 4h${span - 6}v12q${3 - span / 2} 16 ${6 - span} 0z`;
    shape(pen, swag, wrap(square, 2) ? STONE : DRAPES[wrap(square / 2, 4)], 0.9);
    shape(pen, "M-3.5 30V0h7v30z", "#7a4a2c", 1);
  },
  livery: { panel: "#a5352e", post: STONE },
};
