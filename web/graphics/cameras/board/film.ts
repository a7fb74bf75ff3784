// In each frame the pawns are moved as layers, and a horse is painted only if its pose changed.
import { actionOf } from "../../canvas/action.ts";
import type { Bounds } from "../../canvas/pen.ts";
import type { HorseSprite } from "../../canvas/portrait.ts";
import type { Picture } from "../../timeline/picture.ts";
import { display, transform } from "./layers.ts";
import { approach, type Plan, type Shot, shotOf, whereIs, WHOLE } from "./motion.ts";
import { Painter } from "./painter.ts";

/**
 * These are the side of a pawn, and the hooves' distance below its middle, in the horse's units.
 */
const PAWN = 112, HOOVES = 32;
/** The canvas is twice the pawn's side, to leave room for a leap or a splash. */
const BOUNDS: Bounds = [-PAWN, -1.25 * PAWN - HOOVES, 2 * PAWN, 2 * PAWN];
const MOST_DENSITY = 2;

type Pawn = { painter: Painter; shown?: HorseSprite; wanted?: Parameters<Painter["paint"]> };

/** Asks for the pose that is wanted, and shows the newest that is ready. */
function repaint(element: HTMLElement, pawn: Pawn, size: number): void {
  pawn.painter.paint(...pawn.wanted!);
  const sprite = pawn.painter.sprite!, [x, y] = sprite.bib;
  if (sprite === pawn.shown) return;
  pawn.shown = sprite;
  display(element.querySelector("canvas")!, sprite.image);
  const bib = element.querySelector<SVGElement>(".bib")!;
  transform(bib, `translate(${x * size / PAWN}px, ${(y + HOOVES) * size / PAWN}px)`);
}

/** Returns the function that draws a moment into `scene`. */
export function film(scene: HTMLElement) {
  let pawns = new Map<HTMLElement, Pawn>();
  let shot: Shot = WHOLE, target: Shot = WHOLE, time = 0;
  let drawn: { plan: Plan; picture: Picture } | undefined;

  return function draw(plan: Plan, picture: Picture, now: number): void {
    const { move } = picture, { size } = plan.stage;
    const changed = drawn?.plan !== plan || drawn.picture !== picture;
    const resized = drawn?.plan.stage !== plan.stage;
    drawn = { plan, picture };
    // A close-up is held through the throw and the move, which stays within the squares it framed.
    const holds = target !== WHOLE && picture.closeUp && !picture.reach.length && !resized;
    if (changed && !holds) target = shotOf(plan, picture);
    if (shot !== target) {
      shot = picture.still || resized ? target : approach(shot, target, now - time);
      scene.style.transform = `translate(${shot.x}px, ${shot.y}px) scale(${shot.zoom})`;
    }
    time = now;
    if (changed) {
      const elements = [...scene.querySelectorAll<HTMLElement>(".pawn")];
      pawns = new Map(elements.map((at) => [at, pawns.get(at) ?? { painter: new Painter() }]));
    }
    scene.classList.toggle("arrived", !move || now >= move.arrive);
    const posed = { ...picture, still: true };
    const scale = size / PAWN * Math.min(devicePixelRatio, MOST_DENSITY);
    for (const [element, pawn] of pawns) {
      if (changed || move) {
        const horse = Number(element.dataset.horse), moving = horse === move?.horse;
        const { at: [x, y], facing } = whereIs(plan, picture, horse, now);
        transform(element, `translate(${Math.round(x)}px, ${Math.round(y)}px)`);
        if (changed || moving) {
          const action = { ...actionOf(moving ? picture : posed, horse, now), facing, effort: 0 };
          const key = [scale, facing, action.status, action.landed, Object.values(action.pose)];
          const time = moving && !picture.still ? now : 0;
          const portrait = { ...action, horse, time, bounds: BOUNDS, scale };
          pawn.wanted = [portrait, key.join(), picture.still];
        }
      }
      repaint(element, pawn, size);
    }
  };
}
