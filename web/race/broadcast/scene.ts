// One frame of the track and all that is on it.
import type { Picture } from "../picture.ts";
import type { Action } from "./action.ts";
import { drawObstacles, drawRail, drawTurf, showLights } from "./course.ts";
import { showBadges, showHorse } from "./horses.ts";
import { type Layout, type View, viewOf, xOf } from "./layout.ts";
import { showMap } from "./map.ts";
import type { Pen, Sprites } from "./pen.ts";
import { drawLines, drawPosts, showConfetti, showStall } from "./posts.ts";
import { LEVELS, type Stage } from "./stage.ts";

export type Frame = {
  stage: Stage;
  sprites: Sprites;
  picture: Picture;
  now: number;
  layout: Layout;
  view: View;
  /** The zoom has come to rest. */
  settled: boolean;
  /** The scale to paint sprites at: the view's unit once settled, and a constant while zooming. */
  detail: number;
  /** How many standing horses may still be painted again in this frame. */
  repaints: number;
};

/** A stretch of track being painted, with a view of its own. */
export type Ground = Frame & { pen: Pen };

/** Two screens of track are painted at once, and again when the camera leaves them. */
function showGround(frame: Frame): void {
  const { view, layout, sprites, stage, settled } = frame;
  let sprite = sprites.kept.get("ground");
  const covers = (sprite && Math.abs(xOf(view, +sprite.key, view.lanes / 2) - view.width / 2) <=
      view.width * (view.zoom / sprite.scale - 0.5) - 2) ?? false;
  if (!sprite || !covers || (settled && sprite.scale !== view.zoom)) {
    const zoom = settled ? view.zoom : 1, { centre } = view;
    const whole = viewOf(layout, { centre, zoom, pivot: 0 });
    const wide = { ...whole, width: 2 * layout.width, height: Math.ceil(layout.height * zoom) };
    const { width, horizon, height } = wide;
    sprite = sprites.get(
      "ground",
      [-width / 2 / zoom, -horizon / zoom, width / zoom, height / zoom],
      zoom,
      (pen) => {
        const ground = { ...frame, pen, view: wide };
        pen.resetTransform();
        drawTurf(ground);
        drawLines(ground);
        drawRail(ground, false);
        drawPosts(ground);
        for (const flat of [true, false]) {
          drawObstacles(ground, flat);
        }
        drawRail(ground, true);
      },
      `${centre}`,
    );
  }
  stage.show(
    sprite,
    LEVELS.ground,
    xOf(view, +sprite.key, view.lanes / 2),
    view.horizon,
    view.zoom,
  );
}

/** `actions` is by horse. */
export function showScene(frame: Frame, actions: Action[]): void {
  showGround(frame);
  showLights(frame);
  showStall(frame, 0);
  frame.picture.gate.forEach((horse, lane) => {
    showHorse(frame, horse, actions[horse], lane + 0.5);
    showStall(frame, lane + 1);
    showBadges(frame, horse, actions[horse], lane + 0.5);
  });
  showConfetti(frame);
  showMap(frame, actions);
  frame.stage.sweep();
}
