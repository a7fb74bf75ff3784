// These signs are plain enough to read at the size of a letter.

/** A sign maps each of its colours to a path in a box of 20 by 20. */
export type Sign = Record<string, string>;

const dots = (radius: number, ...points: [number, number][]) =>
  points.map(([x, y]) => `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`).join("");
export const CROWN = { "#f6c945": "M3 17L1 5l5.5 4L10 2l3.5 7L19 5l-2 12z" };
export const HOURGLASS = {
  "#fff": "M4 2h12q0 6-4.5 8q4.5 2 4.5 8H4q0-6 4.5-8Q4 8 4 2z",
  "#f6c945": "M6 18q4-8 8 0zM7 6h6l-3 3z",
};
export const DROP = { "#3aa0e6": "M10 1q7 9 6 13a6 5 0 0 1-12 0q-1-4 6-13z" };
export const PLASTER = { "#fff": dots(9, [10, 10]), "#d62f2f": "M8 4h4v4h4v4h-4v4H8v-4H4V8h4z" };
