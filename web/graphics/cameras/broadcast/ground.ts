// The track is cut into upright tiles. Each is painted once, usually before it comes into shot.
import type { Pen, Sprite } from "../../canvas/pen.ts";
import { drawObstacles } from "./course.ts";
import type { Frame, Ground } from "./frame.ts";
import { viewOf } from "./layout.ts";
import { drawLines, drawPosts } from "./posts.ts";
import { LEVELS } from "./stage.ts";
import { drawRail, drawTurf } from "./turf.ts";

/**
 * `ACROSS` tiles fill the picture. On either side, `AHEAD` are painted early and `KEPT` are kept.
 */
const ACROSS = 8, AHEAD = 4, KEPT = 16;
/** Tiles overlap by this many pixels, so that no seam opens while they are stretched. */
const OVERLAP = 2;

const nameOf = (zoom: number, index: number) => `tile ${index} ${zoom}`;
const widthOf = ({ layout }: Frame) => Math.ceil(layout.width / ACROSS);

function drawGround(ground: Ground): void {
  ground.pen.resetTransform();
  drawTurf(ground);
  drawLines(ground);
  drawRail(ground, false);
  drawPosts(ground);
  for (const flat of [true, false]) drawObstacles(ground, flat);
  drawRail(ground, true);
}

/** Shows the track behind the whole field. It is one sprite, painted again as the camera moves. */
export function showDistantGround(frame: Frame): void {
  const { view, sprites, stage } = frame, { width, height, centre, square, horizon } = view;
  const key = [centre * square, 30 * square, horizon].map(Math.round).join();
  const paint = (pen: Pen) => drawGround({ ...frame, pen });
  stage.show(sprites.get("field", [0, 0, width, height], 1, paint, key), LEVELS.ground, 0, 0);
}

/** The tile's origin is on the horizon, above distance 0 in the middle lane. */
function tileOf(frame: Frame, zoom: number, index: number): Sprite {
  const { layout, sprites } = frame,
    left = index * widthOf(frame),
    width = widthOf(frame) + OVERLAP;
  const centre = (left + width / 2) / (layout.square * zoom);
  const height = Math.ceil(layout.height * zoom);
  const view = {
    ...viewOf(layout, { centre, zoom, stature: zoom, horizon: layout.horizon * zoom }),
    width,
    height,
  };
  const bounds = [left / zoom, -view.horizon / zoom, width / zoom, height / zoom] as const;
  const paint = (pen: Pen) => drawGround({ ...frame, pen, view });
  return sprites.get(nameOf(zoom, index), [...bounds], zoom, paint);
}

/** Returns the indexes of the tiles in shot, and of `spare` more on either side. */
function tilesIn(frame: Frame, zoom: number, spare = 0): number[] {
  const { view } = frame, wide = widthOf(frame) * view.zoom / zoom;
  const left = view.centre * view.square - view.width / 2, first = Math.floor(left / wide) - spare;
  const last = Math.floor((left + view.width) / wide) + spare;
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}

function forgetDistant(frame: Frame): void {
  const { sprites, view } = frame;
  const near = new Set(
    [1, view.zoom].flatMap((zoom) => tilesIn(frame, zoom, KEPT).map((at) => nameOf(zoom, at))),
  );
  for (const name of sprites.kept.keys()) {
    if (name.startsWith("tile") && !near.has(name)) sprites.kept.delete(name);
  }
}

/** Shows the tiles. A close-up stretches them, and once at rest repaints one sharply each frame. */
export function showGround(frame: Frame): void {
  const { view, sprites, stage, picture } = frame, zoom = frame.settled ? view.zoom : 1;
  const ready = (zoom: number) => (index: number) => sprites.kept.has(nameOf(zoom, index));
  const show = (zoom: number, index: number) => {
    const level = zoom === 1 ? LEVELS.ground : LEVELS.closeGround;
    const x = view.width / 2 - view.centre * view.square;
    stage.show(tileOf(frame, zoom, index), level, x, view.horizon, view.zoom);
  };
  const inShot = tilesIn(frame, zoom);
  const next = [...inShot, ...tilesIn(frame, zoom, AHEAD)].find((index) => !ready(zoom)(index));
  if (next !== undefined) {
    forgetDistant(frame);
    tileOf(frame, zoom, next);
  }
  const sharp = picture.still ? inShot : inShot.filter(ready(zoom));
  if (sharp.length < inShot.length) { for (const index of tilesIn(frame, 1)) show(1, index); }
  if (zoom !== 1 || sharp.length === inShot.length) {
    for (const index of sharp) {
      show(zoom, index);
    }
  }
}
