// The view says which part of a board is in sight.
import type { Point } from "../graphics/board/loops.ts";

export const CLOSEST = 8;
export const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** `middle` is in shares of the board's width and height. */
export type View = { zoom: number; middle: Point };
export const WHOLE: View = { zoom: 1, middle: [0.5, 0.5] };

/** Returns the view at this zoom and middle, kept from going past the board's edge. */
export function viewAt(wanted: number, middle: Point): View {
  const zoom = Math.max(1, Math.min(CLOSEST, wanted));
  const half = 0.5 / zoom;
  return {
    zoom,
    middle: middle.map((share) => Math.max(half, Math.min(1 - half, share))) as Point,
  };
}

export function viewBox({ zoom, middle: [x, y] }: View, width: number, height: number): string {
  const half = 0.5 / zoom;
  return [(x - half) * width, (y - half) * height, width / zoom, height / zoom].join(" ");
}

/** Returns where a pointer is, in the drawing's own units. */
export function pointIn(svg: SVGSVGElement, [x, y]: Point): Point {
  const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()!.inverse());
  return [point.x, point.y];
}
