// A tumbling die is a strip of pictures, because a CSS cube of six layers is slow on a television.
import { wave } from "../../core/curves.ts";
import { range } from "../../core/range.ts";

type Vector = [number, number, number];

export const PICTURES = 20;
/** The side of one picture, and half an edge of the die in it. */
export const SIDE = 40;
const HALF = 11.4;

/** Each face's pips, on a grid of three by three. */
export const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** Returns the die's three axes when it is `turn` of the way through its tumble. */
function axesAt(turn: number): Vector[] {
  const [sinX, cosX, sinY, cosY] = [-0.1, 0.15, 0.125, 0.375].map((from) => wave(turn + from));
  return [[cosY, sinX * sinY, -cosX * sinY], [0, cosX, sinX], [sinY, -sinX * cosY, cosX * cosY]];
}

const short = (length: number) => Math.round(length * 10) / 10;

/** Returns paths that each span the whole strip: one for the faces on each axis, and the pips. */
export function tumble(): { sides: string[]; black: string; red: string } {
  const paths = { sides: ["", "", ""], black: "", red: "" };
  for (const picture of range(PICTURES)) {
    const axes = axesAt(picture / PICTURES), middle = [SIDE * (picture + 0.5), SIDE / 2];
    axes.forEach((normal, axis) => {
      const outwards = normal[2] < 0 ? -1 : 1, face = outwards < 0 ? axis + 1 : 6 - axis;
      const [across, down] = [axes[(axis + 1) % 3], axes[(axis + 2) % 3]];
      const point = (x: number, y: number) =>
        middle.map((at, i) => at + HALF * (outwards * normal[i] + x * across[i] + y * down[i]));
      const corners = [point(-1, -1), point(1, -1), point(1, 1), point(-1, 1)];
      paths.sides[axis] += `M${corners.flat().map(short)}z`;
      // Seen at a slant, a pip is an oval that is shortest in the direction the face points.
      const radius = face === 1 ? 3.2 : 2.1, angle = Math.atan2(normal[0], -normal[1]);
      const [dx, dy] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
      const arc = `a${
        [radius, radius * Math.abs(normal[2]), angle * 180 / Math.PI].map(short)
      } 0 0 `;
      for (const pip of PIPS[face]) {
        const [x, y] = point((pip % 3 - 1) / 2, (Math.floor(pip / 3) - 1) / 2);
        paths[face === 1 ? "red" : "black"] += `M${[x - dx, y - dy].map(short)}` +
          [2, -2].map((way) => arc + [way * dx, way * dy].map(short)).join("");
      }
    });
  }
  return paths;
}
