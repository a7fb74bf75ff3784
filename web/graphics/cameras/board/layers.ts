// Pawns are layers that the browser moves, so that a frame paints only what has changed.
import { type Drawing, OFFSCREEN } from "../../canvas/pen.ts";

/**
 * Moves a drawing onto the page, which uses it up. Without a graphics card, Chromium copies every
 * 2D canvas of the page at every frame, changed or not; a bitmap is copied once.
 */
export function display(element: HTMLCanvasElement, drawing: Drawing): void {
  if (element.width !== drawing.width) element.width = drawing.width;
  if (element.height !== drawing.height) element.height = drawing.height;
  if (OFFSCREEN) {
    const bitmap = drawing instanceof OffscreenCanvas ? drawing.transferToImageBitmap() : drawing;
    element.getContext("bitmaprenderer")!.transferFromImageBitmap(bitmap as ImageBitmap);
  } else {
    const pen = element.getContext("2d")!;
    pen.clearRect(0, 0, element.width, element.height);
    pen.drawImage(drawing, 0, 0);
  }
}

const transforms = new WeakMap<Element, string>();

/** Reading a style back is slow, and so is writing one that has not changed. */
export function transform(element: HTMLElement | SVGElement, value: string): void {
  if (transforms.get(element) === value) return;
  transforms.set(element, value);
  element.style.transform = value;
}
