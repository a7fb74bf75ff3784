// A lit square's label gives the total in large type, and above it what would happen there.
import { INK } from "../../art/anatomy.ts";
import { widthOf } from "../../canvas/lettering.ts";
import { type Bounds, GOLD, rounded, ruler, shape, type Sprite, write } from "../../canvas/pen.ts";
import type { Reach, Status } from "../../timeline/picture.ts";
import type { Frame } from "./frame.ts";
import { EM } from "./plate.ts";

const COLOURS: Partial<Record<Status, [fill: string, lettering: string]>> = {
  water: ["#9bd7ff", INK],
  lamed: ["#c4161c", "#fff"],
  finished: [GOLD, INK],
};
const SMALLEST_TYPE = 13;

/** The origin is the middle of the square. */
export function labelSprite(frame: Frame, reach: Reach, raised: boolean): Sprite {
  const { sprites, layout: { square }, stage: { density } } = frame, { label, status } = reach;
  const name = `label ${label} ${status} ${raised}`, kept = sprites.kept.get(name);
  if (kept) return kept;
  const least = SMALLEST_TYPE * density;
  const scale = Math.max(least, square * 0.44) / EM;
  const [fill, lettering] = COLOURS[status] ?? ["#ffa53a", INK], wins = status === "finished";
  const [total, ...outcome] = label.split(": ");

  const tagOf = (words: string, size: number, bottom: number) => {
    const width = widthOf(ruler(), words, size) + 0.72 * size, height = 1.28 * size;
    const left = wins ? -0.3 * square / scale : -width / 2;
    return { words, size, left, top: bottom - height, width, height };
  };
  const tags = [tagOf(total, EM, EM / 2)];
  if (outcome.length) {
    const size = wins ? 1.3 * EM : 0.78 * EM;
    tags.unshift(tagOf(outcome.join(": "), size, tags[0].top + (raised ? -1.2 : 0.1) * size));
  }
  const [left, top] = [Math.min(...tags.map((tag) => tag.left)) - 2, tags[0].top - 2];
  const width = Math.max(...tags.map((tag) => tag.width)) + 4;
  const bounds: Bounds = [left, top, width, EM / 2 + 2 - top];
  return sprites.get(name, bounds, scale, (pen) => {
    for (const { words, size, left, top, width, height } of tags) {
      shape(pen, rounded(left, top, width, height, 0.4 * size), fill, Math.max(1.2, 1 / scale));
      write(pen, words, left + width / 2, top + height / 2, size, lettering);
    }
  });
}
