// These functions draw on a canvas, and keep drawings as sprites so that a frame is mostly copies.
import { INK, type Part, TORSO } from "../art/anatomy.ts";
import type { Shape } from "../art/Shapes.tsx";

export type Pen = OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D;
export type Drawing = OffscreenCanvas | HTMLCanvasElement | ImageBitmap;

/** Safari before 16.4 and many televisions can draw only on a canvas element. */
export const OFFSCREEN = typeof OffscreenCanvas !== "undefined";

/** Returns a pen that draws on a blank canvas which is not on the page. */
export function newPen(width: number, height: number): Pen {
  if (OFFSCREEN) return new OffscreenCanvas(width, height).getContext("2d")!;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return canvas.getContext("2d")!;
}

let measuring: Pen | undefined;

/** Returns a pen that is used only to measure text. */
export const ruler = () => measuring ??= newPen(1, 1);

export const FONT = "Fraunces, Georgia, serif";
export const PAPER = "#fffaf0", GOLD = "#f6c945", RED = "#d62f2f";
export const TRICOLOUR = ["#159447", PAPER, RED];

/** Fills an SVG path, and outlines it in ink when given a width. */
export function shape(pen: Pen, d: string, fill: string, outline = 0): void {
  const path = new Path2D(d);
  pen.fillStyle = fill;
  pen.fill(path);
  if (outline) line(pen, path, INK, outline);
}

export function line(pen: Pen, d: string | Path2D, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = pen.lineCap = "round";
  pen.stroke(typeof d === "string" ? new Path2D(d) : d);
}

export function oval(x: number, y: number, across: number, down = across): string {
  const arc = `a${across} ${down} 0 1 0 `;
  return `M${x - across} ${y}${arc}${2 * across} 0${arc}${-2 * across} 0z`;
}

export function rounded(x: number, y: number, width: number, height: number, radius: number) {
  const turn = (across: number, down: number) =>
    `a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const [wide, high] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${wide}${turn(1, 1)}v${high}${turn(-1, 1)}` +
    `h${-wide}${turn(-1, -1)}v${-high}${turn(1, -1)}z`;
}

export function paintShapes(pen: Pen, shapes: Shape[]): void {
  for (const [d, colour, width] of shapes) {
    if (width) line(pen, d, colour, width);
    else shape(pen, d, colour, width ?? 1.8);
  }
}

export function box(pen: Pen, x: number, y: number, width: number, height: number, fill: string) {
  pen.fillStyle = fill;
  pen.fillRect(x, y, width, height);
}

/** Writes text that is centred on the point. */
export function write(pen: Pen, text: string, x: number, y: number, size: number, fill = INK) {
  pen.font = `800 ${size}px ${FONT}`;
  pen.textAlign = "center";
  pen.fillStyle = fill;
  pen.fillText(text, x, y + size * 0.35);
}

/** Paints with the origin moved to a point, and scaled. */
export function at(pen: Pen, x: number, y: number, scale: number, paint: () => void): void {
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  paint();
  pen.restore();
}

const paths = new Map<string, Path2D>();

/** Most of a horse's paths are the same in every pose, so recent ones are kept. */
function pathOf(d: string): Path2D {
  if (paths.size > 600) paths.clear();
  if (!paths.has(d)) paths.set(d, new Path2D(d));
  return paths.get(d)!;
}

export function paintParts(pen: Pen, parts: Part[]): void {
  for (const { d, fill, stroke, width, at, onTorso } of parts) {
    if (at) {
      pen.save();
      pen.transform(...at);
    }
    if (onTorso) pen.clip(pathOf(TORSO));
    const path = pathOf(d);
    if (fill) {
      pen.fillStyle = fill;
      pen.fill(path);
    }
    if (stroke) line(pen, path, stroke, width ?? 1.1);
    if (at) pen.restore();
  }
}

export type Bounds = [left: number, top: number, width: number, height: number];
export type Sprite = { image: Drawing; x: number; y: number; scale: number; key: string };

/** Paints a sprite. `bounds` is in the drawing's own units. The canvas of `old` is reused. */
export function makeSprite(bounds: Bounds, scale: number, paint: (pen: Pen) => void, old?: Sprite) {
  const [x, y, width, height] = bounds.map((length) => Math.round(length * scale));
  const fits = old?.image.width === width && old.image.height === height;
  const pen = fits && "getContext" in old.image
    ? old.image.getContext("2d") as Pen
    : newPen(Math.max(1, width), Math.max(1, height));
  if (fits) pen.clearRect(0, 0, width, height);
  at(pen, -x, -y, scale, () => paint(pen));
  return { image: pen.canvas, x, y, scale, key: "" };
}

/** Draws a sprite at whole pixels, so that the browser copies it without resampling. */
export function stamp(pen: Pen, sprite: Sprite, x: number, y: number): void {
  pen.drawImage(sprite.image, Math.round(x + sprite.x), Math.round(y + sprite.y));
}

/** Keeps sprites by name, and paints one again only when its scale or its key changes. */
export class Sprites {
  readonly kept = new Map<string, Sprite>();

  get(name: string, bounds: Bounds, scale: number, paint: (pen: Pen) => void, key = ""): Sprite {
    const old = this.kept.get(name);
    if (old?.scale === scale && old.key === key) return old;
    const sprite = { ...makeSprite(bounds, scale, paint, old), key };
    this.kept.set(name, sprite);
    return sprite;
  }

  /** Keeps a sprite whose bounds are known only once `make` has laid it out. */
  keep<Made extends Sprite>(name: string, key: string, make: () => Made): Made {
    if (this.kept.get(name)?.key !== key) this.kept.set(name, { ...make(), key });
    return this.kept.get(name) as Made;
  }
}
