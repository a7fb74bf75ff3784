// All that lies beyond the far rail. Each strip is a canvas of its own, which the browser slides
// at its own speed.
import { noise, wrap } from "../../lib/curves.ts";
import { COLUMN, paintRailside, paintStands } from "./crowd.ts";
import { paintHills, paintSky, PERIOD } from "./landscape.ts";
import { LOWEST_HORIZON } from "./layout.ts";
import { newPen, type Pen } from "./pen.ts";
import type { Frame } from "./scene.ts";
import { display, transform } from "./stage.ts";

type Strip = {
  /** In its own units. The sky has none, and reaches the top of the box. */
  height?: number;
  /** As a share of the track's. */
  speed: number;
  /** `usual` is how much of the sky shows outside close-ups. */
  paint(pen: Pen, look: { height: number; usual: number; grand: boolean; cheering: boolean }): void;
  /** A crowd is two strips that are shown in turn. */
  beat?: number;
  /** The whole crowd on its feet, kept ready for close-ups. */
  roaring?: boolean;
};

const crowd = (height: number, speed: number, paint: typeof paintStands): Strip[] =>
  [false, true].flatMap((roaring) =>
    [0, 1].map((beat): Strip => (
      { height, speed, beat, roaring, paint: (pen, look) => paint(pen, look.cheering, look.grand) }
    ))
  );

export const STRIPS: Strip[] = [
  { speed: 0.03, paint: (pen, { height, usual, grand }) => paintSky(pen, usual, grand, height) },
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
  const sky = Math.max(layout.horizon, layout.height * LOWEST_HORIZON) / scale + 2;
  const roars = excitement === 1;
  let filledCrowd = false;

  STRIPS.forEach(({ height = sky, speed, paint, beat, roaring }, index) => {
    const canvas = canvases[index], { filled } = canvas.dataset;
    // The usual crowd stays as it is while the roaring one is shown.
    const usual = roars ? Number(filled ?? 0.5) : Math.round(excitement * 4) / 4;
    const share = beat === undefined ? 0 : roaring ? 1 : usual;
    const wanted = beat === undefined || roaring === roars;
    if (filled !== `${share}` && (!filledCrowd || (wanted && (!filled || still)))) {
      filledCrowd = true;
      canvas.dataset.filled = `${share}`;
      const tileOf = (cheering: boolean) =>
        sprites.get(`strip ${speed} ${cheering}`, [0, -height, PERIOD, height], scale, (pen) => {
          paint(pen, { height, usual: layout.horizon / scale, grand, cheering });
        }).image;
      const tiles = [tileOf(false), tileOf(beat !== undefined)], high = tiles[0].height;
      const pen = newPen(period + layout.width, high), drawing = pen.canvas;
      for (let i = 0; i * column < drawing.width; i++) {
        const at = i % columns, cheers = noise(at + speed) < share && at % 2 === beat;
        pen.drawImage(tiles[+cheers], at * column, 0, column, high, i * column, 0, column, high);
      }
      display(canvas, drawing, index > 0);
      canvas.style.width = `${canvas.width / density}px`;
    }
    const hidden = beat !== undefined &&
      (!wanted || beat !== (still ? 0 : wrap(Math.floor(now * 4 + speed), 2)));
    const x = -wrap(Math.round(view.centre * layout.square * speed), period);
    const [left, top] = hidden ? [0, -1 - canvas.height] : [x, view.horizon - canvas.height];
    transform(canvas, `translate(${left / density}px,${top / density}px)`);
  });
}
