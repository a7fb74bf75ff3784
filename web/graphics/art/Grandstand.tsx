import { range } from "../../core/range.ts";
import { oval, type Shape, Shapes } from "./Shapes.tsx";

const COLOURS = ["#d62f2f", "#f6c945", "#1f5fd0", "#fffdf6", "#0b7a3b"];
const each = (count: number, draw: (at: number) => string) => range(count).map(draw).join("");
const cloud = (x: number, y: number) => oval(x, y, 62, 13) + oval(x - 14, y - 13, 27, 17);
const cypress = (x: number) =>
  `M${x} 186q-17-22 0-${58 + x % 23}q17 ${36 + x % 23} 0 ${58 + x % 23}z`;

function stand(x: number): Shape[] {
  const seats = range(51).map((at) => [x + 22 + at % 17 * 16, 136 + Math.floor(at / 17) * 17]);
  return [
    [`M${x + 6} 104h288v88H${x + 6}z`, "#6b4a2f"],
    ...COLOURS.map((colour, shirt): Shape => [
      seats.map(([x, y], at) => at * at % 11 % 5 === shirt ? oval(x, y + 8, 7, 6) : "").join(""),
      colour,
      0,
    ]),
    [seats.map(([x, y]) => oval(x, y, 4.6)).join(""), "#f2c6a0", 0],
    [`M${x} 178h300v18H${x}z`, "#fbf5e4"],
    [each(3, (at) => `M${x + 40 + at * 110} 86V54l26 8-26 8z`), "#f6c945"],
    ...[0, 1].map((odd): Shape => [
      each(5, (at) => {
        const stripe = 2 * at + odd;
        return `M${x + 20 + stripe * 26} 84h26L${x + 22 + stripe * 32} 114q-16 15-32 0z`;
      }),
      odd ? "#fffdf6" : "#d62f2f",
    ]),
  ];
}

const SHAPES: Shape[] = [
  [cloud(170, 44) + cloud(520, 70) + cloud(1130, 40) + cloud(1500, 62), "#fffc", 0],
  ["M0 200V130q160-70 380-6t420 20 400-24 400-10v90z", "#a9cf94", 0],
  ["M0 200v-34q240-36 500-4t560 0 540-8v46z", "#6fb26b", 0],
  [[30, 62, 480, 512, 538, 1066, 1098, 1540, 1572].map(cypress).join(""), "#1f6b3d"],
  ...stand(120),
  ...stand(1180),
  ["M0 190h1600v10H0z", "#4f9e58", 0],
];

/** Draws hills and two stands across the whole parent, whose background serves as the sky. */
export function Grandstand() {
  return (
    <svg
      class="grandstand"
      viewBox="0 0 1600 200"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <Shapes shapes={SHAPES} outline={1.4} />
    </svg>
  );
}
