// These functions measure text on a canvas, and cut it to fit.
import { cutToFit } from "../../core/lines.ts";
import { FONT, type Pen } from "./pen.ts";

export function widthOf(pen: Pen, text: string, size: number): number {
  pen.font = `800 ${size}px ${FONT}`;
  return pen.measureText(text).width;
}

export function shortened(pen: Pen, text: string, size: number, width: number): string {
  return cutToFit(text, width, (part) => widthOf(pen, part, size));
}
