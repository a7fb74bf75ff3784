// This draws one frame of the track and all that is on it.
import { actionOf } from "../../canvas/action.ts";
import { showBackdrop } from "./backdrop.ts";
import { showLights } from "./course.ts";
import type { Frame } from "./frame.ts";
import { showDistantGround, showGround } from "./ground.ts";
import { showHorse } from "./horses.ts";
import { showOverlay } from "./overlay.ts";
import { showConfetti, showStall } from "./posts.ts";

export function showScene(frame: Frame): void {
  const actions = frame.picture.spots.map((_, horse) => actionOf(frame.picture, horse, frame.now));
  showBackdrop(frame);
  if (frame.view.square < frame.layout.square) showDistantGround(frame);
  else showGround(frame);
  showLights(frame);
  showStall(frame, 0);
  frame.picture.gate.forEach((horse, lane) => {
    showHorse(frame, horse, actions[horse], lane + 0.5);
    showStall(frame, lane + 1);
  });
  showConfetti(frame);
  showOverlay(frame, actions);
}
