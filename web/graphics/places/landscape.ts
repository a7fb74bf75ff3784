// Every place is drawn with these skies, hills and trees.
import { noise, wave } from "../../core/curves.ts";
import { at, oval, type Pen, shape } from "../canvas/pen.ts";

/** Every strip repeats after this length, in its own units. */
export const PERIOD = 2000;

const DAY = {
  cloud: "#ffffff",
  far: "#a3c3d4",
  middle: "#a9c9a2",
  fields: ["#b9d277", "#ecd584", "#93c063"],
  tree: "#2c6640",
  lit: "#4a8a4c",
  wall: "#fbe9c3",
};
const GOLDEN: typeof DAY = {
  cloud: "#ffe2c0",
  far: "#c8929e",
  middle: "#c9a578",
  fields: ["#c5bd5e", "#f3c564", "#a0ac4e"],
  tree: "#3a5533",
  lit: "#788038",
  wall: "#ffdca0",
};
const SUNSET = ["#e9808a", "#ffb870", "#ffeaa6"];
export type Light = typeof DAY;
/** The Gran Premio is run at sunset. */
export const lightOf = (grand: boolean) => grand ? GOLDEN : DAY;

export const ridge = (x: number, base: number, rise: number, seed: number) =>
  -base - rise * (wave(x / PERIOD * 2 + seed) * 0.6 + wave(x / PERIOD * 5 + seed * 3) * 0.4);

/** Paints a range of hills along a whole strip, and returns its outline. */
export function hill(
  pen: Pen,
  fill: string,
  ...profile: [base: number, rise: number, seed: number]
) {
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

/** Paints the sky. Its clouds and gradient fill `height`, and plain colour goes on up to `top`. */
export function paintSky(pen: Pen, day: string[], grand: boolean, height: number, top: number) {
  const colours = grand ? SUNSET : day;
  const light = lightOf(grand), sky = pen.createLinearGradient(0, -height, 0, -110);
  colours.forEach((colour, i) => sky.addColorStop(i / 2, colour));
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
        shape(pen, "M-70 0Q-40-9-14-4Q30-12 72 0z", colours[1] + "77");
      },
    );
  }
}
