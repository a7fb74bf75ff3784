// The sky and the Tuscan hills are strips that repeat. The origin is on the far edge of the track.
import { noise, wave } from "../../core/curves.ts";
import { at, line, oval, type Pen, shape } from "./pen.ts";

/** The length of every strip, in its own units. */
export const PERIOD = 2000;

const DAY = {
  sky: ["#5fb2ea", "#a9dcf5", "#f3f6dc"],
  cloud: "#ffffff",
  far: "#a3c3d4",
  middle: "#a9c9a2",
  fields: ["#b9d277", "#ecd584", "#93c063"],
  tree: "#2c6640",
  lit: "#4a8a4c",
  wall: "#fbe9c3",
};
const GOLDEN: typeof DAY = {
  sky: ["#e9808a", "#ffb870", "#ffeaa6"],
  cloud: "#ffe2c0",
  far: "#c8929e",
  middle: "#c9a578",
  fields: ["#c5bd5e", "#f3c564", "#a0ac4e"],
  tree: "#3a5533",
  lit: "#788038",
  wall: "#ffdca0",
};
type Light = typeof DAY;
export const lightOf = (grand: boolean) => grand ? GOLDEN : DAY;

const ridge = (x: number, base: number, rise: number, seed: number) =>
  -base - rise * (wave(x / PERIOD * 2 + seed) * 0.6 + wave(x / PERIOD * 5 + seed * 3) * 0.4);

function hill(pen: Pen, fill: string, ...profile: [base: number, rise: number, seed: number]) {
  let d = "M-10 1";
  for (let x = -10; x <= PERIOD + 10; x += 10) d += `L${x} ${ridge(x, ...profile)}`;
  shape(pen, `${d}V1z`, fill);
  return new Path2D(`${d}V1z`);
}

export function cypress(pen: Pen, x: number, y: number, size: number, light: Light, outline = 0) {
  at(pen, x, y, size, () => {
    shape(pen, "M-1 2v-4C-10-8-6-34 0-52C6-34 10-8 1-2v4z", light.tree, outline / size);
    shape(pen, "M0-48C4-34 7-14 2-6Q3-26 0-48z", light.lit);
  });
}

export function pine(pen: Pen, x: number, y: number, size: number, light: Light, outline = 0) {
  at(pen, x, y, size, () => {
    shape(
      pen,
      "M-2 0Q1-22-1-34L-14-50h3L0-39L1-52h2V-38L14-50h3L3-33Q4-16 3 0z",
      "#7a4a2c",
      outline / size,
    );
    shape(
      pen,
      "M-34-48Q-42-56-30-60Q-26-69-14-67Q-4-75 8-69Q22-72 28-62Q42-59 36-49Q26-44 16-48Q4-44-6-48Q-20-43-34-48z",
      light.tree,
      outline / size,
    );
    shape(
      pen,
      "M-28-59Q-24-67-14-65Q-4-73 8-67Q21-70 26-61Q16-57 9-61Q0-56-9-60Q-18-55-28-59z",
      light.lit,
    );
  });
}

function house(pen: Pen, x: number, y: number, wide: number, high: number, wall: string) {
  shape(pen, `M${x} ${y + 8}v${-high - 8}h${wide}v${high + 8}z`, wall);
  shape(pen, `M${x} ${y + 8}v${-high - 8}h${wide / 4}v${high + 8}z`, "#b9814a44");
  shape(pen, `M${x - 2} ${y - high}l4-5h${wide - 4}l4 5z`, "#c9623a");
  for (let i = 4; i < wide - 3; i += 7) {
    shape(pen, `M${x + i} ${y - high + 4}h2.5v4.5h-2.5z`, "#7a563a");
  }
}

/** Paints the sky. Its clouds and gradient fill `height`, and plain colour goes on up to `top`. */
export function paintSky(pen: Pen, height: number, grand: boolean, top = height): void {
  const light = lightOf(grand), sky = pen.createLinearGradient(0, -height, 0, -110);
  light.sky.forEach((colour, i) => sky.addColorStop(i / 2, colour));
  pen.fillStyle = sky;
  pen.fillRect(-2, -top - 2, PERIOD + 4, top + 4);
  for (const radius of grand ? [110, 75, 46] : []) {
    shape(pen, oval(620, -190, radius), radius > 50 ? "#fff3b840" : "#fff8d0");
  }
  for (let i = 0; i < 6; i++) {
    at(
      pen,
      150 + i * 325 + 60 * noise(i),
      -205 - (height - 245) * noise(i + 7),
      0.6 + 0.5 * noise(i + 3),
      () => {
        shape(
          pen,
          "M-70 0Q-78-16-54-17Q-50-36-26-30Q-10-52 16-34Q40-40 46-18Q74-20 72 0z",
          light.cloud,
        );
        shape(pen, "M-70 0Q-40-9-14-4Q30-12 72 0z", light.sky[1] + "77");
      },
    );
  }
  hill(pen, light.far, 168, 20, 0.1);
  hill(pen, light.middle, 142, 17, 0.47);
}

export function paintHills(pen: Pen, grand: boolean): void {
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
