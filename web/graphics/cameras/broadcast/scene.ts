// One frame of the track and all that is on it.
import type { Silks } from "../../art/anatomy.ts";
import { actionOf } from "../../canvas/action.ts";
import type { Sprites } from "../../canvas/pen.ts";
import type { Picture } from "../../timeline/picture.ts";
import { showBackdrop } from "./backdrop.ts";
import { showLights } from "./course.ts";
import { showGround } from "./ground.ts";
import { type Runner, showHorse } from "./horses.ts";
import type { Layout, View } from "./layout.ts";
import { showMap } from "./map.ts";
import { showOverlay } from "./overlay.ts";
import { showConfetti, showStall } from "./posts.ts";
import type { Stage } from "./stage.ts";

export type Frame = {
  stage: Stage;
  sprites: Sprites;
  /** By horse. */
  runners: Runner[];
  silks: Silks[];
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

export function showScene(frame: Frame): void {
  const actions = frame.picture.spots.map((_, horse) => actionOf(frame.picture, horse, frame.now));
  showBackdrop(frame);
  showGround(frame);
  showLights(frame);
  showStall(frame, 0);
  frame.picture.gate.forEach((horse, lane) => {
    showHorse(frame, horse, actions[horse], lane + 0.5);
    showStall(frame, lane + 1);
  });
  showConfetti(frame);
  if (!frame.picture.atGate) showMap(frame, actions);
  showOverlay(frame, actions);
}
