// Shows sprites as layers that the browser moves, so that a frame paints only what has changed.
import { type Drawing, OFFSCREEN, type Sprite } from "./pen.ts";

/** From back to front. Each lane takes two levels, for its horse and its stall. */
export const LEVELS = { ground: 0, closeGround: 1, lights: 2, lanes: 3, badges: 40, top: 41 };

/**
 * Moves a drawing onto the page, which uses it up. Without a graphics card, Chromium copies every
 * 2D canvas of the page at every frame, changed or not; a bitmap is copied once.
 */
export function display(element: HTMLCanvasElement, drawing: Drawing, alpha = true): void {
  if (element.width !== drawing.width) element.width = drawing.width;
  if (element.height !== drawing.height) element.height = drawing.height;
  if (OFFSCREEN) {
    const bitmap = drawing instanceof OffscreenCanvas ? drawing.transferToImageBitmap() : drawing;
    element.getContext("bitmaprenderer", { alpha })!.transferFromImageBitmap(bitmap as ImageBitmap);
  } else {
    const pen = element.getContext("2d", { alpha })!;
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

type Layer = { element: HTMLCanvasElement; sprite?: Sprite; level?: number };

export class Stage {
  /** Canvas pixels to one CSS pixel. */
  density = 1;
  #pan = 0;
  readonly #layers = new Map<string, Layer>();
  #shown = new Set<Element>();
  #shownBefore = new Set<Element>();

  /** `world` holds `root`, and whatever else moves with the track. */
  constructor(private readonly world: HTMLElement, private readonly root: HTMLElement) {}

  /** Begins a frame. The world slides as one, so a pan restyles nothing that stands still in it. */
  panTo(pan: number): void {
    this.#pan = pan;
    transform(this.world, `translate(${-pan / this.density}px)`);
  }

  /** Puts an element of the world at a point of the screen. */
  place(element: HTMLElement, x: number, y: number, size = 1): void {
    // The nudge keeps a point that lies between two pixels from flickering between them.
    const [left, top] = [x + this.#pan + 0.001, y].map((at) => Math.round(at) / this.density);
    transform(element, `matrix(${size},0,0,${size},${left},${top})`);
  }

  /** A sprite that has been shown cannot also be stamped, nor shown under another name. */
  show(name: string, sprite: Sprite, level: number, x: number, y: number, scale = sprite.scale) {
    const layer = this.#layers.get(name) ?? { element: document.createElement("canvas") };
    const { element } = layer, grown = scale / sprite.scale;
    if (layer.sprite !== sprite) display(element, sprite.image);
    if (layer.level !== level) {
      element.style.zIndex = `${level}`;
      element.classList.toggle("broadcast-track", level <= LEVELS.lights);
    }
    this.place(element, x + sprite.x * grown, y + sprite.y * grown, grown / this.density);
    if (!this.#shownBefore.has(element)) this.root.append(element);
    this.#layers.set(name, { element, sprite, level });
    this.#shown.add(element);
  }

  /** Frees the picture shown under a name. */
  forget(name: string): void {
    this.#layers.delete(name);
  }

  /** Ends a frame, removing whatever it did not show. */
  sweep(): void {
    for (const element of this.#shownBefore) if (!this.#shown.has(element)) element.remove();
    [this.#shownBefore, this.#shown] = [this.#shown, new Set()];
  }
}
