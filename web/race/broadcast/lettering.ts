// Measuring text on a canvas, and cutting it to fit.
import { FONT, type Pen } from "./pen.ts";

function lettersOf(text: string): string[] {
  if (!Intl.Segmenter) return [...text];
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
}

export function widthOf(pen: Pen, text: string, size: number): number {
  pen.font = `800 ${size}px ${FONT}`;
  return pen.measureText(text).width;
}

export function shortened(pen: Pen, text: string, size: number, width: number): string {
  const letters = lettersOf(text);
  while (widthOf(pen, text, size) > width && letters.pop()) text = `${letters.join("").trim()}…`;
  return text;
}
