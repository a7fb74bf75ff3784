// Shows sprites as layers that the browser moves, so that a frame paints only what has changed.
import type { Sprite } from "./pen.ts";

/** From back to front. Each lane takes two levels, for its horse and its stall. */
export const LEVELS = { ground: 0, lights: 1, lanes: 2, badges: 40, top: 41 };

/**
 * Moves a drawing onto the page, leaving `drawing` blank. Without a graphics card, Chromium copies
 * every 2D canvas of the page at every frame, changed or not; a bitmap is copied once.
 */
export function display(element: HTMLCanvasElement, drawing: OffscreenCanvas, alpha = true): void {
  if (element.width !== drawing.width) element.width = drawing.width;
  if (element.height !== drawing.height) element.height = drawing.height;
  const bitmap = drawing.transferToImageBitmap();
  element.getContext("bitmaprenderer", { alpha })!.transferFromImageBitmap(bitmap);
}

type Layer = { element: HTMLCanvasElement; sprite?: Sprite; level?: number; transform?: string };

export class Stage {
  /** Canvas pixels to one CSS pixel. */
  density = 1;
  private readonly layers = new WeakMap<OffscreenCanvas, Layer>();
  private readonly shown = new Set<Element>();

  constructor(private readonly root: HTMLElement) {}

  /** A sprite that has been shown cannot also be stamped. */
  show(sprite: Sprite, level: number, x: number, y: number, scale = sprite.scale): void {
    const layer = this.layers.get(sprite.canvas) ?? { element: document.createElement("canvas") };
    const { element } = layer, grown = scale / sprite.scale;
    const [size, left, top] = [
      grown,
      Math.round(x + sprite.x * grown),
      Math.round(y + sprite.y * grown),
    ]
      .map((length) => length / this.density);
    const transform = `matrix(${size},0,0,${size},${left},${top})`;
    if (layer.sprite !== sprite) display(element, sprite.canvas);
    if (layer.level !== level) {
      element.style.zIndex = `${level}`;
      element.classList.toggle("broadcast-track", level <= LEVELS.lights);
    }
    if (layer.transform !== transform) element.style.transform = transform;
    if (!element.parentNode) this.root.append(element);
    this.layers.set(sprite.canvas, { element, sprite, level, transform });
    this.shown.add(element);
  }

  /** Ends a frame, removing whatever it did not show. */
  sweep(): void {
    for (const element of [...this.root.children]) if (!this.shown.has(element)) element.remove();
    this.shown.clear();
  }
}
