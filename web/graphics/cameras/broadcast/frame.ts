// What each part of the side view is handed in order to draw itself.
import type { Silks } from "../../art/anatomy.ts";
import type { Pen, Sprites } from "../../canvas/pen.ts";
import type { HorseSprite } from "../../canvas/portrait.ts";
import type { Picture } from "../../timeline/picture.ts";
import type { Layout, View } from "./layout.ts";
import type { Stage } from "./stage.ts";

/** A horse's picture, and when it was last looked at. */
export type Runner = { sprite?: HorseSprite; time: number };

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

/** A stretch of track being painted, with a view of its own. */
export type Ground = Frame & { pen: Pen };
