// The stage collects a frame's sprites, and copies only the changed part onto the canvas.
import type { Pen, Sprite } from "../../canvas/pen.ts";

/** Levels are drawn from back to front. Each lane takes two, for its horse and its stall. */
export const LEVELS = {
  backdrop: -1,
  ground: 0,
  closeGround: 1,
  lights: 2,
  lanes: 3,
  badges: 40,
  top: 41,
  plates: 43,
  labels: 45,
};

type Box = [x: number, y: number, width: number, height: number];
type Copy = { sprite: Sprite; level: number; box: Box };

const same = (one: Copy, other?: Copy) =>
  one.sprite === other?.sprite &&
  one.box.every((length, at) => length === other.box[at]);

/** Returns the box around all that differs between two frames, if anything does. */
export function changedBox(before: Copy[], after: Copy[]): Box | undefined {
  const boxes = [
    ...before.filter((copy, at) => !same(copy, after[at])),
    ...after.filter((copy, at) => !same(copy, before[at])),
  ].map(({ box }) => box);
  if (boxes.length === 0) return undefined;
  const [left, top] = [0, 1].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  const [right, bottom] = [0, 1].map((axis) =>
    Math.ceil(Math.max(...boxes.map((box) => box[axis] + box[axis + 2])))
  );
  return [left, top, right - left, bottom - top];
}

/** The nudge keeps a point that lies between two pixels from flickering between them. */
const pixel = (at: number) => Math.round(at + 0.001);

export class Stage {
  #shown: Copy[] = [];
  #next: Copy[] = [];

  /** `density` is the number of the canvas's pixels in one CSS pixel. */
  constructor(private readonly pen: Pen, readonly density: number) {}

  show(sprite: Sprite, level: number, x: number, y: number, scale = sprite.scale): void {
    const { width, height } = sprite.image, grown = scale / sprite.scale;
    const [left, top] = [pixel(x + sprite.x * grown), pixel(y + sprite.y * grown)];
    this.#next.push({ sprite, level, box: [left, top, width * grown, height * grown] });
  }

  /** Ends a frame. Smoothing the whole track while `zooming` is too slow without a graphics card. */
  present(zooming: boolean): void {
    const { pen } = this, copies = this.#next.sort((a, b) => a.level - b.level);
    const changed = changedBox(this.#shown, copies);
    [this.#shown, this.#next] = [copies, []];
    if (!changed) return;
    pen.save();
    pen.beginPath();
    pen.rect(...changed);
    pen.clip();
    for (const { sprite: { image }, level, box } of copies) {
      pen.imageSmoothingEnabled = !zooming || level > LEVELS.lights;
      pen.drawImage(image, ...box);
    }
    pen.restore();
  }
}
