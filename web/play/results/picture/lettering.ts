// This module fits people's own text, of any length and script, into a space on a canvas.
import { INK } from "../../../graphics/art/Shapes.tsx";
import { shortened, widthOf } from "../../../graphics/canvas/lettering.ts";
import type { Pen } from "../../../graphics/canvas/pen.ts";

/** Text is made this much smaller before it takes two lines, and only then is any cut off. */
const SMALLEST = 0.62;

/** Keeps a right-to-left name from reordering the words round it. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

type Style = { size: number; width: number; fill?: string; align?: CanvasTextAlign };

/** Returns the text whole or, if that is too wide, broken at the space that leaves it narrowest. */
function linesOf(pen: Pen, text: string, { size, width }: Style): string[] {
  if (widthOf(pen, text, size * SMALLEST) <= width) return [text];
  const words = text.split(" ");
  const widest = (lines: string[]) => Math.max(...lines.map((it) => widthOf(pen, it, size)));
  return words.slice(1)
    .map((_, at) => [words.slice(0, at + 1).join(" "), words.slice(at + 1).join(" ")])
    .reduce((best, lines) => widest(lines) < widest(best) ? lines : best, [text]);
}

export const fits = (pen: Pen, text: string, style: Style) =>
  linesOf(pen, text, style).every((it) => widthOf(pen, it, style.size * SMALLEST) <= style.width);

/** Writes the text, with its middle at the height `y`. */
export function letter(pen: Pen, text: string, x: number, y: number, style: Style): void {
  const { width, fill = INK, align = "center" } = style;
  const share = Math.max(SMALLEST, Math.min(1, width / widthOf(pen, text, style.size)));
  const size = Math.floor(style.size * share), lines = linesOf(pen, text, style);
  pen.save();
  // Stacked accents could otherwise run over the lines above and below.
  pen.beginPath();
  pen.rect(x - 2 * width, y - style.size * 0.8, 4 * width, style.size * 1.6);
  pen.clip();
  pen.textAlign = align;
  pen.fillStyle = fill;
  lines.forEach((line, at) => {
    const down = (at - (lines.length - 1) / 2) * 1.05 + 0.35;
    pen.fillText(shortened(pen, line, size, width + 1), x, y + size * down);
  });
  pen.restore();
}
