// Each part of the side view is handed a `Frame` in order to draw itself.
import type { Silks } from "../../art/anatomy.ts";
import type { Pen, Sprites } from "../../canvas/pen.ts";
import type { HorseSprite } from "../../canvas/portrait.ts";
import type { Picture } from "../../timeline/picture.ts";
import type { Layout, View } from "./layout.ts";
import type { Stage } from "./stage.ts";

/** A runner holds a horse's sprite, and the time when its pose was last worked out. */
export type Runner = { sprite?: HorseSprite; time: number };

export type Frame = {
  stage: Stage;
  sprites: Sprites;
  /** The runners are indexed by horse. */
  runners: Runner[];
  silks: Silks[];
  picture: Picture;
  now: number;
  layout: Layout;
  view: View;
  /** True once the zoom has come to rest. */
  settled: boolean;
  /**
   * Sprites are painted at this scale. It is the view's unit once settled, and fixed while zooming.
   */
  detail: number;
  /** How many standing horses may still be painted again in this frame. */
  repaints: number;
};

/** The ground is a stretch of track that is being painted, with a view of its own. */
export type Ground = Frame & { pen: Pen };
