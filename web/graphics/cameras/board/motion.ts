// This module works out where each horse is drawn at a moment, and how far the camera zooms in.
import { clamp, lerp, ramp } from "../../../core/curves.ts";
import { between, type Point } from "../../board/loops.ts";
import { elapsed, finishOf, type Picture, positionOf } from "../../timeline/picture.ts";
import { type Field, type Group, standOf } from "./groups.ts";
import { facingAt, inView, pointAt, type Stage } from "./stage.ts";

/** A plan holds the groups before and after the picture's move. With no move they are the same. */
export type Plan = { stage: Stage; before: Group[]; after: Group[] };

/** The most seconds that a horse takes from its square to its place in a group. */
const STEP_ASIDE = 0.35;

export function fieldAfter({ gate, spots, finished, move }: Picture): Field {
  if (!move) return { gate, spots, finished };
  const landing = { distance: move.to, status: move.status };
  return {
    gate,
    spots: spots.map((spot, horse) => horse === move.horse ? landing : spot),
    finished: move.status === "finished" ? [...new Set([...finished, move.horse])] : finished,
  };
}

export function whereIs(plan: Plan, picture: Picture, horse: number, now: number) {
  const { stage } = plan, { move } = picture, finish = finishOf(picture);
  const [from, to] = [plan.before, plan.after].map((groups) => standOf(stage, groups, horse));
  const distance = Math.min(finish, positionOf(picture, horse, now));
  const facing = facingAt(stage, distance);
  if (!move) return { at: from, facing };
  const run = elapsed(picture, move.start, move.arrive, now);
  if (move.horse !== horse || picture.still) {
    return { at: between(from, to, ramp(run, 0.4, 1)), facing };
  }
  // The mover joins the track, follows it, lands on its square, and only then takes its place.
  const end = Math.min(finish, move.to), home = move.status === "finished";
  const along = home
    ? lerp(move.from, end, (positionOf(picture, horse, now) - move.from) / (move.to - move.from))
    : distance;
  const leaving = ramp(run, 0.4, 0);
  const aside = home ? move.end - move.arrive : Math.min(STEP_ASIDE, (move.end - move.start) / 3);
  const arriving = ramp(elapsed(picture, move.end - aside, move.end, now), 0, 1);
  const [track, first, last] = [along, move.from, end].map((point) => pointAt(stage, point));
  const [x, y] = [0, 1].map((axis) =>
    track[axis] + (from[axis] - first[axis]) * leaving + (to[axis] - last[axis]) * arriving
  );
  return { at: inView(stage, [x, y], stage.size, stage.size), facing: facingAt(stage, along) };
}

/** The board is scaled by `zoom` from its top left corner, and then shifted. */
export type Shot = { zoom: number; x: number; y: number };

export const WHOLE: Shot = { zoom: 1, x: 0, y: 0 };
const CLOSEST = 1.3;

/**
 * Returns the wanted shot. A close-up keeps the horse and every square that it may reach in view.
 */
export function shotOf({ stage, before, after }: Plan, picture: Picture): Shot {
  const { move, reach } = picture, horse = move?.horse ?? picture.up;
  if (!picture.closeUp || picture.still || horse === null) return WHOLE;
  const from = picture.spots[horse].distance;
  const to = Math.min(finishOf(picture), move?.to ?? reach.at(-1)?.distance ?? from);
  const points: Point[] = [standOf(stage, before, horse), standOf(stage, after, horse)];
  for (let distance = from; distance <= to; distance++) points.push(pointAt(stage, distance));
  const spans = [stage.width, stage.height].map((side, axis) => {
    const values = points.map((point) => point[axis]), margin = 1.5 * stage.size;
    const [low, high] = [Math.min(...values) - margin, Math.max(...values) + margin];
    return { side, middle: (low + high) / 2, fits: side / (high - low) };
  });
  const zoom = clamp(Math.min(spans[0].fits, spans[1].fits), 1, CLOSEST);
  const [x, y] = spans.map(({ side, middle }) =>
    clamp(side / 2 - middle * zoom, side * (1 - zoom), 0)
  );
  return { zoom, x, y };
}

/** Moves the shot towards the target for `seconds`. It jumps there if near, or if time ran back. */
export function approach(shot: Shot, target: Shot, seconds: number): Shot {
  const off = Math.hypot(shot.x - target.x, shot.y - target.y, 1000 * (shot.zoom - target.zoom));
  if (seconds < 0 || off < 1) return target;
  const eased = (key: keyof Shot) => lerp(target[key], shot[key], Math.exp(-4 * seconds));
  return { zoom: eased("zoom"), x: eased("x"), y: eased("y") };
}
