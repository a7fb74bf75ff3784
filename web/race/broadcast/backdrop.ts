// All that lies beyond the far rail. Each strip is a canvas of its own, which the browser slides
// at its own speed.
import { noise, wrap } from "../../lib/curves.ts";
import { COLUMN, paintRailside, paintStands } from "./crowd.ts";
import { paintHills, paintSky, PERIOD } from "./landscape.ts";
import type { Pen } from "./pen.ts";
import type { Frame } from "./scene.ts";
import { display } from "./stage.ts";

type Strip = {
  /** In its own units. The sky has none, and reaches the top of the box. */
  height?: number;
  /** As a share of the track's. */
  speed: number;
  paint(pen: Pen, look: { height: number; grand: boolean; cheering: boolean }): void;
  /** A crowd is two strips that are shown in turn. */
  beat?: number;
};

const crowd = (height: number, speed: number, paint: typeof paintStands): Strip[] =>
  [0, 1].map((beat) => (
    { height, speed, beat, paint: (pen, { cheering, grand }) => paint(pen, cheering, grand) }
  ));

export const STRIPS: Strip[] = [
  { speed: 0.03, paint: (pen, { height, grand }) => paintSky(pen, height, grand) },
  { height: 195, speed: 0.1, paint: (pen, { grand }) => paintHills(pen, grand) },
  ...crowd(200, 0.35, paintStands),
  ...crowd(78, 0.8, paintRailside),
];

/** `canvases` are in the order of STRIPS. One is filled again when it loses its `data-filled`. */
export function placeBackdrop(frame: Frame, canvases: HTMLCanvasElement[], density: number): void {
  const { view, layout, picture: { grand, excitement, still }, sprites, now } = frame;
  // A whole number of pixels to a column keeps every copy exact.
  const fitted = Math.min(layout.horizon / 265, layout.width / 800);
  const column = Math.max(8, Math.floor(fitted * COLUMN)), columns = PERIOD / COLUMN;
  const scale = column / COLUMN, period = column * columns;
  let filledCrowd = false;

  STRIPS.forEach(({ height = layout.horizon / scale + 1, speed, paint, beat }, index) => {
    const canvas = canvases[index], { filled } = canvas.dataset;
    const share = beat === undefined ? 0 : Math.round(excitement * 4) / 4;
    if (filled !== `${share}` && (!filled || !filledCrowd || still)) {
      filledCrowd = true;
      canvas.dataset.filled = `${share}`;
      const tileOf = (cheering: boolean) =>
        sprites.get(`strip ${speed} ${cheering}`, [0, -height, PERIOD, height], scale, (pen) => {
          paint(pen, { height, grand, cheering });
        }).canvas;
      const tiles = [tileOf(false), tileOf(beat !== undefined)], high = tiles[0].height;
      const drawing = new OffscreenCanvas(period + layout.width, high);
      const pen = drawing.getContext("2d")!;
      for (let i = 0; i * column < drawing.width; i++) {
        const at = i % columns, cheers = noise(at + speed) < share && at % 2 === beat;
        pen.drawImage(tiles[+cheers], at * column, 0, column, high, i * column, 0, column, high);
      }
      display(canvas, drawing, index > 0);
      canvas.style.width = `${canvas.width / density}px`;
    }
    const hidden = beat !== undefined &&
      beat !== (still ? 0 : wrap(Math.floor(now * 4 + speed), 2));
    const x = -wrap(Math.round(view.centre * layout.square * speed), period);
    const y = (hidden ? -1 : view.horizon) - canvas.height;
    canvas.style.transform = `translate(${hidden ? 0 : x / density}px,${y / density}px)`;
  });
}
