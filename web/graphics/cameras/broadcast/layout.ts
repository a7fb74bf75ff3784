// This module works out where lanes and squares fall in the box. Lengths are in pixels.
import { clamp, lerp } from "../../../core/curves.ts";

export type Layout = {
  width: number;
  height: number;
  lanes: number;
  /** The far edge of the track. */
  horizon: number;
  /** The depth of one lane, and the width of one square. */
  lane: number;
  square: number;
  /** How far the track slants to the right for each pixel that it comes nearer. */
  slant: number;
  /** One unit of a horse's drawing, which is HORSE_HEIGHT units high, is this many pixels. */
  unit: number;
};

/** The horizon stays between these shares of the height, so the spectators are always in shot. */
export const HIGHEST_HORIZON = 0.27, LOWEST_HORIZON = 0.5;

export const HORSE_HEIGHT = 88;
/** How high a saddlecloth is, in units. Name plates and labels line up with it. */
export const NUMBER_HEIGHT = 42;

export function layoutOf(width: number, height: number, lanes: number): Layout {
  const square = width / (width > 1.5 * height ? 17.5 : 16);
  const horse = Math.min(height * Math.min(0.3, 0.6 / Math.sqrt(lanes)), square * 2.3);
  const far = height * lerp(0.44, 0.29, clamp((lanes - 3) / 11)), near = height * 0.935;
  const depth = Math.min(near - far, horse * 0.8 * lanes);
  return {
    width,
    height,
    lanes,
    horizon: Math.round(near - depth),
    lane: depth / lanes,
    square,
    slant: Math.min(0.6, 2.4 * square / depth),
    unit: horse / HORSE_HEIGHT,
  };
}

/**
 * `centre` is the distance in mid-screen, and `horizon` where the far edge of the track lies. `zoom`
 * enlarges the track, and `stature` the horses. A `squeeze` below 1 narrows the squares but not the
 * lanes, so that a strung-out field fits and no horse hides another.
 */
export type Shot = {
  centre: number;
  zoom: number;
  stature: number;
  horizon: number;
  squeeze?: number;
};

/** A view is a layout as the camera sees it. */
export type View = Layout & { centre: number; zoom: number };

export function viewOf(layout: Layout, shot: Shot): View {
  const { centre, zoom, stature, horizon, squeeze = 1 } = shot;
  return {
    ...layout,
    centre,
    zoom,
    horizon: Math.round(horizon),
    lane: layout.lane * zoom,
    square: layout.square * zoom * squeeze,
    // The lanes square up as the camera pulls back, so that level horses look level.
    slant: layout.slant * squeeze ** 3,
    unit: layout.unit * stature,
  };
}

/** `depth` is in lanes from the far rail, so the middle of the first lane is 0.5. */
export const yOf = (layout: Layout, depth: number) => layout.horizon + depth * layout.lane;

export const slantOf = (layout: Layout, depth: number) =>
  (depth - layout.lanes / 2) * layout.lane * layout.slant;

export const xOf = (view: View, distance: number, depth: number) =>
  view.width / 2 + (distance - view.centre) * view.square + slantOf(view, depth);

/** Returns every square of which any lane is in shot. */
export function squaresIn(view: View): number[] {
  const half = (view.width / 2 + slantOf(view, view.lanes)) / view.square + 1;
  const first = Math.ceil(view.centre - half);
  return Array.from({ length: Math.floor(view.centre + half) - first + 1 }, (_, i) => first + i);
}
