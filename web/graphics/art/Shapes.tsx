export const INK = "#22190f";

/**
 * A shape is a path and its colour. It is filled, and outlined in ink. With a width it is a line of
 * that colour instead, and with a width of 0 it is filled with no outline.
 */
export type Shape = [d: string, colour: string, width?: number];

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0z`;

/** Returns the path of an oval and its mirror image, each `x` from the middle. */
export const pair = (x: number, y: number, rx: number, ry = rx) =>
  oval(-x, y, rx, ry) + oval(x, y, rx, ry);

/** Draws the shapes in order, with the first at the back. */
export function Shapes({ shapes, outline = 1.8 }: { shapes: Shape[]; outline?: number }) {
  return (
    <g stroke={INK} stroke-width={outline} stroke-linecap="round" stroke-linejoin="round">
      {shapes.map(([d, colour, width], at) => (
        <path
          key={at}
          d={d}
          fill={width ? "none" : colour}
          stroke={width ? colour : undefined}
          stroke-width={width}
        />
      ))}
    </g>
  );
}
