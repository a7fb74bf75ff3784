// This draws the side view on a canvas. It is given plain data, so that a worker can run it.
import type { Silks } from "../../art/anatomy.ts";
import { type Pen, Sprites } from "../../canvas/pen.ts";
import type { Picture } from "../../timeline/picture.ts";
import { type Camera, cutTo, follow, framing } from "./camera.ts";
import type { Runner } from "./frame.ts";
import { layoutOf, viewOf } from "./layout.ts";
import { showScene } from "./scene.ts";
import { Stage } from "./stage.ts";

/** The size is in the canvas's own pixels, and `density` of them make one CSS pixel. */
export type Size = { width: number; height: number; density: number };

/**
 * A take is a moment to draw. `size` and `subject` are sent at first, and then only on a change.
 */
export type Take = { now: number; size?: Size; subject?: { picture: Picture; silks: Silks[] } };

/** Returns the function that draws a take. */
export function film(canvas: OffscreenCanvas | HTMLCanvasElement): (take: Take) => void {
  const pen = canvas.getContext("2d", { alpha: false }) as Pen;
  let size: Size, subject: NonNullable<Take["subject"]>, staging = "";
  let stage: Stage, sprites: Sprites, runners: Runner[], camera: Camera | undefined;

  function restage(): void {
    const { picture: { board, scenery, laps, grand, gate }, silks } = subject;
    const next = JSON.stringify([size, board, scenery, laps, grand, gate, silks]);
    if (next === staging) return;
    staging = next;
    [canvas.width, canvas.height] = [size.width, size.height];
    [stage, sprites, runners, camera] = [
      new Stage(pen, size.density),
      new Sprites(),
      [],
      undefined,
    ];
  }

  // A graphics card that is short of memory blanks every canvas.
  canvas.addEventListener("contextrestored", () => staging = "");

  return function draw(take: Take): void {
    [size, subject] = [take.size ?? size, take.subject ?? subject];
    if (take.size || take.subject || !staging) restage();
    const { now } = take, { picture } = subject;
    const layout = layoutOf(size.width, size.height, picture.gate.length);
    // The camera pulls back smoothly, but cuts to the next throw so that none of it is missed.
    if (camera && camera.shot.squeeze < 1 && !picture.wholeField) camera = undefined;
    const target = framing(picture, layout, now, camera?.shot.centre);
    camera = !camera || picture.still || now < camera.time
      ? cutTo(target, now)
      : follow(camera, target, now);
    const view = viewOf(layout, camera.shot), { speed } = camera;
    view.centre = Math.round(view.centre * view.square) / view.square;
    const settled = speed.zoom === 0 && speed.stature === 0;
    showScene({
      ...{ stage, sprites, runners, now, layout, view, settled },
      ...subject,
      detail: settled ? view.unit : layout.unit,
      repaints: Math.abs(speed.centre) < 1 ? 1 : 0,
    });
    stage.present(speed.zoom !== 0);
  };
}
