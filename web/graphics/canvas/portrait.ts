// This paints one horse in one pose. It needs only plain data, so that a worker can run it.
import { noise, ramp, wrap } from "../../core/curves.ts";
import { apply, BIB, partsOf, type Silks, stanceOf } from "../art/anatomy.ts";
import type { Action } from "./action.ts";
import { lookOf } from "./obstacles.ts";
import { at, type Bounds, makeSprite, oval, paintParts, type Pen, shape } from "./pen.ts";
import type { Sprite } from "./pen.ts";

export type Portrait = Omit<Action, "distance"> & {
  horse: number;
  silks: Silks;
  /** The clock's time animates dust and drips. */
  time: number;
  bounds: Bounds;
  scale: number;
};

/** `bib` is where the number goes in this pose, in the horse's units. */
export type HorseSprite = Sprite & { bib: [number, number] };

function paintDust(pen: Pen, effort: number, now: number): void {
  let puffs = "", clods = "";
  for (let i = 0; i < 7; i++) {
    const age = wrap(now * 2.2 + i / 7, 1), size = effort * 11 * Math.sin(Math.PI * age ** 0.7);
    puffs += oval(-26 - 75 * age, -2 - age * 16 * noise(i) - size / 2, size * 1.2, size * 0.85);
    clods += oval(-30 - 80 * age, -age * (1 - age) * 130 * noise(i + 4), 1.6 * effort);
  }
  shape(pen, puffs, "#f7edcfb8");
  shape(pen, clods, "#5c4020");
}

export function paintPortrait(portrait: Portrait, old?: Sprite): HorseSprite {
  const { horse, pose, facing, status, landed, effort, caught, time } = portrait;
  const sprite = makeSprite(portrait.bounds, portrait.scale, (pen) => {
    pen.scale(facing || 0.01, 1);
    if (effort > 0) paintDust(pen, effort * ramp(pose.lift, 16, 4), time);
    if (pose.lift > -3) shape(pen, oval(pose.shift, 0, 36 - pose.lift / 3, 4.5), "#12401c44");
    at(pen, 0, 0, 1, () => {
      pen.transform(...stanceOf(pose));
      paintParts(pen, partsOf(horse, portrait.silks, pose, status === "lamed" && landed > 0.4));
    });
    if (caught) lookOf(caught).overlay?.(pen, landed, time);
  }, old);
  const [x, y] = apply(stanceOf(pose), BIB);
  return { ...sprite, bib: [x * facing, y] };
}
