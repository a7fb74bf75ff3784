// This module chooses what the camera should frame, and eases the camera there.
import { clamp } from "../../../core/curves.ts";
import { placeOf } from "../../canvas/action.ts";
import { finishOf, type Picture } from "../../timeline/picture.ts";
import {
  HIGHEST_HORIZON,
  HORSE_HEIGHT,
  type Layout,
  LOWEST_HORIZON,
  type Shot,
  slantOf,
} from "./layout.ts";

/** A close-up enlarges by at most this much, and no horse beyond this share of the height. */
const CLOSEST = 1.8, TALLEST = 0.37, MOST_GROWTH = 1.6;
/** A smaller zoom than this would hardly be seen. */
const SLIGHTEST = 1.15;
/**
 * A close-up aims to put the hooves at the first share of the height, and never below the second.
 */
const HOOVES = 0.74, LOWEST_HOOVES = 0.95;
/** With a spring this stiff, a pan of any length is nearly over in 0.8 s. */
const STIFFNESS = 6.5;

/** The whole field's shot covers at least this many squares, and the post once that is so near. */
const FEWEST_SQUARES = 26, FURTHEST_POST = 20;
/** The last horse's name plate is left this share of the width, or more of a narrow picture. */
const BEHIND = 0.27, BEHIND_IF_NARROW = 0.38;
/** The camera pulls back until horses are no smaller than this share of their usual size. */
const SMALLEST = 0.66;

const runningIn = ({ gate, spots }: Picture) =>
  gate.filter((horse) => !["lamed", "finished"].includes(spots[horse].status));

/** Returns the horse in front among those still running. */
function leaderOf(picture: Picture): number {
  const { spots, finished, gate } = picture;
  const [leader] = runningIn(picture).sort((a, b) => spots[b].distance - spots[a].distance);
  return leader ?? finished[0] ?? gate[0];
}

export const subjectOf = (picture: Picture) =>
  picture.move?.horse ?? picture.up ?? leaderOf(picture);

/** Frames every horse that is still running, and what lies ahead of them. */
function wholeField(picture: Picture, { width, height, square, horizon }: Layout): Required<Shot> {
  const { spots } = picture, finish = finishOf(picture);
  const first = spots[leaderOf(picture)].distance;
  const last = Math.min(first, ...runningIn(picture).map((horse) => spots[horse].distance));
  const ahead = finish - first <= FURTHEST_POST ? finish + 6 : first + 8 + (first - last) / 2;
  const behind = width > 2 * height ? BEHIND : BEHIND_IF_NARROW;
  const squares = Math.max(FEWEST_SQUARES, (ahead - last) / (1 - behind));
  const squeeze = width / squares / square, centre = last + (0.5 - behind) * squares;
  return { centre, zoom: 1, stature: Math.max(SMALLEST, squeeze), horizon, squeeze };
}

/** Returns the wanted shot. An ordinary move keeps it as near as it can to the `current` centre. */
export function framing(
  picture: Picture,
  layout: Layout,
  now: number,
  current?: number,
): Required<Shot> {
  if (picture.wholeField) return wholeField(picture, layout);
  const { move, closeUp, reach, width } = { ...picture, ...layout };
  const horse = subjectOf(picture), depth = picture.gate.indexOf(horse) + 0.5;
  const here = placeOf(picture, horse, now), finish = finishOf(picture);
  const across = width / layout.square, length = 60 * layout.unit / layout.square;
  const furthest = move
    ? Math.min(move.to, finish + 1)
    : Math.min(Math.max(here, ...reach.map((square) => square.distance)), finish) +
      (reach.at(-1)?.status === "finished" ? 2 : 0);
  const low = here - length - (closeUp ? 1.6 : 1), high = Math.max(here + length, furthest + 1);
  const { height } = layout, inward = depth * layout.lane;
  const tallest = Math.min(CLOSEST, TALLEST * height / (HORSE_HEIGHT * layout.unit));
  const closest = Math.min(tallest, (LOWEST_HOOVES - HIGHEST_HORIZON) * height / inward);
  const fitting = move ? closest : Math.min(closest, across / (high - low));
  const zoom = closeUp && fitting >= SLIGHTEST ? fitting : 1;
  // Zooming far into a near lane would hide the spectators, so horses grow more than the track.
  const stature = closeUp && move ? clamp(tallest, zoom, zoom * MOST_GROWTH) : zoom;
  const half = across / zoom / 2, slant = slantOf(layout, depth) / layout.square;

  let centre = (low + high) / 2;
  if (closeUp && move) centre = Math.min(centre, here + half * 0.3);
  else if (!closeUp) {
    const leader = picture.spots[leaderOf(picture)].distance + length + 1.5;
    const front = leader - low <= across ? Math.max(high, leader) : high;
    // Spare room goes mostly behind, where the name plates and the rest of the field are.
    const spare = Math.max(0, across - (front - low));
    const wanted = picture.atGate ? here + half * 0.4 : low + half - spare * 0.7;
    centre = move && current !== undefined ? current - slant : wanted;
    centre = clamp(centre, (move ? high + length : high) - half, Math.max(low + half, here));
  }
  const horizon = zoom === 1
    ? layout.horizon
    : clamp(HOOVES * height - inward * zoom, HIGHEST_HORIZON * height, LOWEST_HORIZON * height);
  return { centre: centre + slant, zoom, stature, horizon, squeeze: 1 };
}

export type Camera = { shot: Required<Shot>; speed: Required<Shot>; time: number };

export const cutTo = (shot: Required<Shot>, time: number): Camera => (
  { shot, time, speed: { centre: 0, zoom: 0, stature: 0, horizon: 0, squeeze: 0 } }
);

/** Moves the camera on a critically damped spring, whose path does not depend on the frame rate. */
export function follow(camera: Camera, target: Required<Shot>, now: number): Camera {
  const passed = now - camera.time, decay = Math.exp(-STIFFNESS * passed);
  const next = cutTo({ ...target }, now);
  for (const key of ["centre", "zoom", "stature", "horizon", "squeeze"] as const) {
    const gap = camera.shot[key] - target[key], pull = camera.speed[key] + STIFFNESS * gap;
    // The camera snaps to its target when near, so that sprites can be copied instead of scaled.
    const near = key === "horizon" ? 0.5 : 0.004;
    if (Math.abs(gap) < near && Math.abs(camera.speed[key]) < 10 * near) continue;
    next.shot[key] += (gap + pull * passed) * decay;
    next.speed[key] = (camera.speed[key] - STIFFNESS * pull * passed) * decay;
  }
  return next;
}
