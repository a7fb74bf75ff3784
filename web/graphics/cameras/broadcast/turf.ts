// This draws the ground of the track and its two rails, in the style of the board's place.
import { noise } from "../../../core/curves.ts";
import { at, box, stamp } from "../../canvas/pen.ts";
import { groundOf, PLACES } from "../../places/places.ts";
import type { Ground } from "./frame.ts";
import { squaresIn, xOf, yOf } from "./layout.ts";

/** Returns 1, or less while the camera has narrowed the squares to show the whole field. */
const squeezeOf = ({ view, layout }: Ground) => view.square / (layout.square * view.zoom);

export function drawTurf(ground: Ground): void {
  const { pen, view, picture, sprites } = ground, squeeze = squeezeOf(ground);
  const { width, height, horizon, lanes } = view, place = PLACES[picture.scenery];
  const [light, dark, verge] = groundOf(place, picture.grand);
  const edge = Math.round(yOf(view, lanes)), squares = squaresIn(view);
  box(pen, 0, horizon, width, edge - horizon, light);
  box(pen, 0, edge, width, Math.max(0, height - edge), verge);
  // A slanted rectangle is filled much faster than a path of the same shape.
  pen.setTransform(1, 0, view.slant, 1, 0, horizon);
  for (const square of squares) {
    if (square % 2) box(pen, xOf(view, square - 0.5, 0), 0, view.square, edge - horizon, dark);
  }
  pen.resetTransform();
  for (let lane = 1; lane < lanes; lane++) {
    box(pen, 0, Math.round(yOf(view, lane)), width, Math.ceil(height / 900), "#ffffff2a");
  }
  const speckleOf = (kind: number) =>
    sprites.get(`speckle ${kind} ${view.zoom > 1}`, [-7, -8, 14, 10], view.unit, (pen) => {
      place.speckle(pen, kind);
    });
  for (const square of squares) {
    for (let i = 0; i < place.speckles; i++) {
      const seed = square * place.speckles + i;
      if (noise(seed + 0.7) > squeeze) continue;
      const depth = (i + 0.1 + 0.9 * noise(seed)) * lanes / place.speckles;
      const x = xOf(view, square + noise(seed + 0.5) - 0.5, depth);
      stamp(pen, speckleOf(Math.floor(4 * noise(seed + 0.2))), x, yOf(view, depth));
    }
  }
}

/** Draws the far rail or the near one. Its posts stand between squares, and thin out in a squeeze. */
export function drawRail(ground: Ground, near: boolean): void {
  const { pen, view, picture } = ground, squeeze = squeezeOf(ground);
  const size = Math.max(0.4, Math.min(view.height / 780, view.square / squeeze / 70));
  const depth = near ? view.lanes : 0, top = yOf(view, depth) + (near ? 8 : -30) * size;
  const step = 2 ** Math.round(-Math.log2(squeeze)), span = step * view.square;
  for (const square of squaresIn({ ...view, width: view.width + 2 * span })) {
    if (square % step) continue;
    at(pen, xOf(view, square - 0.5, depth), Math.round(top), size, () => {
      PLACES[picture.scenery].rail(pen, span / size, square / step, near);
    });
  }
}
