// This module lists the places, and the strips in which each is painted, from back to front.
import type { SceneryName } from "../board/sceneryOf.ts";
import { at, box, type Pen, shape } from "../canvas/pen.ts";
import { paintSky, PERIOD } from "./landscape.ts";
import { MEADOW } from "./meadow.ts";
import { PIAZZA } from "./piazza.ts";
import type { Place } from "./place.ts";
import { RACECOURSE } from "./racecourse.ts";

export const PLACES: Record<SceneryName, Place> = {
  racecourse: RACECOURSE,
  piazza: PIAZZA,
  meadow: MEADOW,
};

export const groundOf = ({ ground }: Place, grand: boolean) => grand ? ground.grand : ground.day;

/** `usual` is how much of the sky shows outside close-ups. */
type Look = { height: number; usual: number; grand: boolean; cheering: boolean };

type Strip = {
  /** The height is in the strip's own units. The sky has none, and reaches the top of the box. */
  height?: number;
  /** The speed is given as a share of the track's speed. */
  speed: number;
  paint(pen: Pen, place: Place, look: Look): void;
  cheers?: boolean;
};

export const STRIPS: Strip[] = [{
  speed: 0.03,
  paint(pen, place, { height, usual, grand }) {
    paintSky(pen, place.sky, grand, usual, height);
    place.skyline(pen, grand);
  },
}, {
  height: 195,
  speed: 0.1,
  paint: (pen, place, { grand }) => place.distance(pen, grand),
}, {
  height: 200,
  speed: 0.35,
  cheers: true,
  paint: (pen, place, { cheering, grand }) => place.stands(pen, cheering, grand),
}, {
  height: 78,
  speed: 0.8,
  cheers: true,
  paint(pen, place, { cheering, grand }) {
    place.railside(pen, cheering, grand);
    box(pen, -1, -9, PERIOD + 2, 10, groundOf(place, grand)[2]);
  },
}];

/** Every place has its chief building this far along its strips. */
const LANDMARK = 560;

/** Paints a still view, `reach` above and below the origin, which is under the chief building. */
export function paintPanorama(pen: Pen, scenery: SceneryName, grand: boolean, reach: number): void {
  const place = PLACES[scenery], [light, dark] = groundOf(place, grand);
  const look = { height: reach, usual: reach, grand, cheering: true };
  // The strips repeat, so a second copy on the left covers the widest screen.
  for (const { paint } of STRIPS) {
    for (const left of [-LANDMARK - PERIOD, -LANDMARK]) {
      at(pen, left, 0, 1, () => paint(pen, place, look));
    }
  }
  for (let square = -16; square < 14; square++) {
    shape(pen, `M${square * 100} 0h101l100 ${reach}h-101z`, square % 2 ? light : dark);
    at(pen, square * 100, -24, 0.8, () => place.rail(pen, 125, square, false));
  }
}
