// The work of one frame: pawns are moved as layers, and only a horse whose pose changed is painted.
import { apply, BIB, stanceOf } from "../../art/anatomy.ts";
import { type Action, actionOf } from "../../race/broadcast/action.ts";
import { paintHorse } from "../../race/broadcast/horses.ts";
import { at, type Bounds, makeSprite, type Sprite } from "../../race/broadcast/pen.ts";
import type { Picture } from "../../race/picture.ts";
import { approach, type Plan, type Shot, shotOf, whereIs, WHOLE } from "./motion.ts";

/** In the horse's units: the side of a pawn, and how far its hooves are below its middle. */
const PAWN = 112, HOOVES = 32;
/** The canvas is twice the pawn's side, to leave room for a leap or a splash. */
const BOUNDS: Bounds = [-PAWN, -1.25 * PAWN - HOOVES, 2 * PAWN, 2 * PAWN];
const MOST_DENSITY = 2;
/** A horse moves at every frame, but takes only this many poses a second. */
const POSES = 24;

/** Every horse is painted here first. */
let sprite: Sprite | undefined;

function paint(pawn: HTMLElement, horse: number, action: Action, size: number, now: number) {
  const scale = size / PAWN * Math.min(devicePixelRatio, MOST_DENSITY);
  sprite = makeSprite(BOUNDS, scale, (pen) => {
    at(pen, 0, 0, 1, () => paintHorse(pen, horse, action));
    pen.scale(action.facing, 1);
    action.caught?.overlay?.(pen, action.landed, now);
  }, sprite);
  const canvas = pawn.querySelector("canvas")!;
  const side = sprite.canvas.width, pen = canvas.getContext("2d")!;
  if (canvas.width !== side || canvas.height !== side) canvas.width = canvas.height = side;
  pen.clearRect(0, 0, side, side);
  pen.drawImage(sprite.canvas, 0, 0);
  const [x, y] = apply(stanceOf(action.pose), BIB);
  pawn.querySelector<SVGElement>(".bib")!.style.translate = `${x * action.facing * size / PAWN}px ${
    (y + HOOVES) * size / PAWN
  }px`;
}

/** Returns the function that draws a moment into `scene`. */
export function film(scene: HTMLElement) {
  const painted = new WeakMap<Element, string>();
  let shot: Shot = WHOLE, target: Shot = WHOLE, time = 0;
  let drawn: { plan: Plan; picture: Picture } | undefined;

  return function draw(plan: Plan, picture: Picture, now: number): void {
    const { move } = picture, { size } = plan.stage;
    const changed = drawn?.plan !== plan || drawn.picture !== picture;
    const resized = drawn?.plan.stage !== plan.stage;
    drawn = { plan, picture };
    // A close-up holds through the throw and the move, which stays within the squares it framed.
    const holds = target !== WHOLE && picture.closeUp && !picture.reach.length && !resized;
    if (changed && !holds) target = shotOf(plan, picture);
    if (shot !== target) {
      shot = picture.still || resized ? target : approach(shot, target, now - time);
      scene.style.transform = `translate(${shot.x}px, ${shot.y}px) scale(${shot.zoom})`;
    }
    const reposed = Math.floor(now * POSES) !== Math.floor(time * POSES);
    time = now;
    if (!changed && !move) return;

    scene.classList.toggle("arrived", !move || now >= move.arrive);
    const posed = { ...picture, still: true };
    for (const pawn of scene.querySelectorAll<HTMLElement>(".pawn")) {
      const horse = Number(pawn.dataset.horse), moving = horse === move?.horse;
      const { at: [x, y], facing } = whereIs(plan, picture, horse, now);
      pawn.style.transform = `translate(${Math.round(x)}px, ${Math.round(y)}px)`;
      if (!changed && !(moving && reposed)) continue;
      const action = { ...actionOf(moving ? picture : posed, horse, now), facing };
      const look = [size, facing, action.status, action.landed, Object.values(action.pose)].join();
      if (painted.get(pawn) === look) continue;
      painted.set(pawn, look);
      paint(pawn, horse, action, size, moving && !picture.still ? now : 0);
    }
  };
}
