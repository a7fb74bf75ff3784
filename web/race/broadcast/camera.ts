// What the camera wants in shot, and how it eases there.
import { clamp } from "../../lib/curves.ts";
import { finishOf, type Picture } from "../picture.ts";
import { placeOf } from "./action.ts";
import { HORSE_HEIGHT, type Layout, type Shot, slantOf, yOf } from "./layout.ts";

/** A close-up enlarges by at most this much, and no horse beyond this share of the height. */
const CLOSEST = 1.8, TALLEST = 0.42;
/** Of the spring, per second: a pan of any length is nearly over in 0.8 s. */
const STIFFNESS = 6.5;

/** The horse in front among those still running. */
export function leaderOf({ gate, spots, finished }: Picture): number {
  const running = gate.filter((horse) => !["lamed", "finished"].includes(spots[horse].status));
  return running.sort((a, b) => spots[b].distance - spots[a].distance)[0] ?? finished[0] ?? gate[0];
}

export const subjectOf = (picture: Picture) =>
  picture.move?.horse ?? picture.up ?? leaderOf(picture);

/** `current` is the centre of the shot so far, which a dull move disturbs as little as it can. */
export function framing(picture: Picture, layout: Layout, now: number, current?: number): Shot {
  const { move, closeUp, reach, width } = { ...picture, ...layout };
  const horse = subjectOf(picture), depth = picture.gate.indexOf(horse) + 0.5;
  const here = placeOf(picture, horse, now), finish = finishOf(picture);
  const across = width / layout.square, length = 60 * layout.unit / layout.square;
  const furthest = move
    ? Math.min(move.to, finish + 1)
    : Math.min(Math.max(here, ...reach.map((square) => square.distance)), finish) +
      (reach.at(-1)?.status === "finished" ? 2 : 0);
  const low = here - length - (closeUp ? 1.6 : 1), high = Math.max(here + length, furthest + 1);
  const closest = Math.min(CLOSEST, TALLEST * layout.height / (HORSE_HEIGHT * layout.unit));
  const zoom = closeUp ? clamp(across / (high - low), move ? closest : 1, closest) : 1;
  const half = across / zoom / 2, slant = slantOf(layout, depth) / layout.square;

  let centre = (low + high) / 2;
  if (closeUp && move) centre = Math.min(centre, here + half * 0.3);
  else if (!closeUp) {
    const leader = picture.spots[leaderOf(picture)].distance + length + 1.5;
    const front = leader - low <= across ? Math.max(high, leader) : high;
    // Spare room goes mostly behind, where the name plates and the rest of the field are.
    const spare = Math.max(0, across - (front - low));
    const wanted = picture.atGate ? here + half * 0.1 : low + half - spare * 0.7;
    centre = move && current !== undefined ? current - slant : wanted;
    centre = clamp(centre, (move ? high + length : high) - half, Math.max(low + half, here));
  }
  const ground = yOf(layout, depth);
  const pivot = clamp(ground + (ground - layout.height * 0.7), layout.horizon, layout.height);
  return { centre: centre + slant, zoom, pivot };
}

export type Camera = { shot: Shot; speed: Shot; time: number };

export const cutTo = (shot: Shot, time: number): Camera => (
  { shot, time, speed: { centre: 0, zoom: 0, pivot: 0 } }
);

/** A critically damped spring: its speed never jumps, and the frame rate does not change its path. */
export function follow(camera: Camera, target: Shot, now: number): Camera {
  const passed = now - camera.time, decay = Math.exp(-STIFFNESS * passed);
  const next = cutTo({ ...target }, now);
  for (const key of ["centre", "zoom", "pivot"] as const) {
    const gap = camera.shot[key] - target[key], pull = camera.speed[key] + STIFFNESS * gap;
    // Arriving exactly lets sprites be copied instead of scaled.
    if (Math.abs(gap) < 0.004 && Math.abs(camera.speed[key]) < 0.04) continue;
    next.shot[key] += (gap + pull * passed) * decay;
    next.speed[key] = (camera.speed[key] - STIFFNESS * pull * passed) * decay;
  }
  return next;
}
