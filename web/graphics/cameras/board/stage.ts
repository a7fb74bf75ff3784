// The stage is the board fitted into the camera's box. Every length here is in CSS pixels.
import { clamp, wrap } from "../../../core/curves.ts";
import { type Geometry, heading } from "../../board/geometry.ts";
import { between, type Point } from "../../board/loops.ts";

export type Stage = {
  geometry: Geometry;
  width: number;
  height: number;
  /** One horse with its backers takes up a square of this side. */
  size: number;
  /** The font size of stakes. */
  type: number;
  pitch: number;
  breadth: number;
  /**
   * A square that is wider than it is long stretches this far to either side of its round middle.
   */
  wings: number;
  centres: Point[];
  line: Point[];
};

export type Box = { at: Point; width: number; height: number };

export function stageOf(geometry: Geometry, width: number, height: number, horses: number): Stage {
  const scale = Math.min(width / geometry.width, height / geometry.height);
  const fitted = ([x, y]: Point): Point => [
    width / 2 + (x - geometry.width / 2) * scale,
    height / 2 + (y - geometry.height / 2) * scale,
  ];
  // Horses may stand in the margins, so these count for part of the room.
  const room = (width * height * geometry.width * geometry.height * scale ** 2) ** 0.25;
  const size = Math.max(room / (6.5 + 0.24 * horses), Math.min(50 - 1.05 * horses, room / 5.5));
  const [pitch, breadth] = [geometry.pitch * scale, geometry.breadth * scale];
  return {
    geometry,
    width,
    height,
    size,
    type: Math.max(9, size * 0.17),
    pitch,
    breadth,
    wings: geometry.style === "turf" ? Math.max(0, breadth - pitch) / 2 : 0,
    centres: geometry.centres.map(fitted),
    line: geometry.line.map(fitted),
  };
}

/** Returns the point that lies `distance` squares from the gate. The distance need not be whole. */
export function pointAt({ line, centres }: Stage, distance: number): Point {
  const along = wrap(distance * line.length / centres.length, line.length);
  return between(line[Math.floor(along)], line[Math.ceil(along) % line.length], along % 1);
}

/** Returns 1 for right and -1 for left. Going up or down, a horse faces the middle of the board. */
export function facingAt(stage: Stage, distance: number): number {
  const [dx] = heading(stage.geometry, distance);
  return Math.sign(Math.abs(dx) > 0.15 ? dx : stage.width / 2 - pointAt(stage, distance)[0]) || 1;
}

/**
 * Returns the point of the square that is nearest to `to`. A square may be as wide as the track.
 */
export function anchorOf(stage: Stage, square: number, to: Point): Point {
  const [[x, y], [dx, dy]] = [stage.centres[square], heading(stage.geometry, square)];
  const across = clamp((to[1] - y) * dx - (to[0] - x) * dy, -stage.wings, stage.wings);
  return [x - across * dy, y + across * dx];
}

/** Returns the centre nearest to the point that keeps a box of this size in view. */
export function inView(stage: Stage, [x, y]: Point, width: number, height: number): Point {
  return [
    clamp(x, width / 2, stage.width - width / 2),
    clamp(y, height / 2, stage.height - height / 2),
  ];
}

/** Returns the area that a box shares with the others. */
export function overlap(box: Box, others: Box[]): number {
  const shared = (gap: number, one: number, other: number) =>
    clamp((one + other) / 2 - Math.abs(gap), 0, Math.min(one, other));
  let area = 0;
  for (const { at, width, height } of others) {
    area += shared(at[0] - box.at[0], width, box.width) *
      shared(at[1] - box.at[1], height, box.height);
  }
  return area;
}
