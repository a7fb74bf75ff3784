// All that lies beyond the far rail is drawn as strips, which each slide at their own speed.
import { noise, wrap } from "../../../core/curves.ts";
import type { Bounds } from "../../canvas/pen.ts";
import { PERIOD } from "../../places/landscape.ts";
import { PLACES, STRIPS } from "../../places/places.ts";
import { COLUMN } from "../../places/spectators.ts";
import type { Frame } from "./frame.ts";
import { LOWEST_HORIZON } from "./layout.ts";
import { LEVELS } from "./stage.ts";

export function showBackdrop({ stage, view, layout, picture, sprites, now }: Frame): void {
  const { grand, excitement, still } = picture;
  // Each column is a whole number of pixels wide, so that every copy of a strip is exact.
  const fitted = Math.min(layout.horizon / 265, layout.width / 800);
  const column = Math.max(8, Math.floor(fitted * COLUMN)), scale = column / COLUMN;
  const period = column * PERIOD / COLUMN;
  const sky = Math.max(layout.horizon, layout.height * LOWEST_HORIZON) / scale + 2;

  for (const { height = sky, speed, paint, cheers } of STRIPS) {
    const bounds: Bounds = [0, -height, PERIOD, height];
    const stripOf = (cheering: boolean) =>
      sprites.get(`strip ${speed} ${cheering}`, bounds, scale, (pen) => {
        paint(pen, PLACES[picture.scenery], {
          height,
          usual: layout.horizon / scale,
          grand,
          cheering,
        });
      });
    // Odd and even columns of spectators take turns to cheer, so two strips are shown in turn.
    const beat = still ? 0 : wrap(Math.floor(now * 4 + speed), 2);
    const share = Math.round(excitement * 4) / 4;
    const strips = [stripOf(false), stripOf(Boolean(cheers))];
    const strip = !cheers ? strips[0] : sprites.get(
      `spectators ${speed} ${beat} ${share === 1}`,
      bounds,
      scale,
      (pen) => {
        pen.resetTransform();
        for (let at = 0; at < PERIOD / COLUMN; at++) {
          const { image } = strips[Number(noise(at + speed) < share && at % 2 === beat)];
          const part = [at * column, 0, column, image.height] as const;
          pen.drawImage(image, ...part, ...part);
        }
      },
      `${share}`,
    );
    const left = -wrap(Math.round(view.centre * layout.square * speed), period);
    for (let x = left; x < view.width; x += period) {
      stage.show(strip, LEVELS.backdrop, x, view.horizon);
    }
  }
}
