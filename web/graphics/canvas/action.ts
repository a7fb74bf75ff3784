// This module works out where a horse is at a given moment, and in what pose.
import { bump, clamp, lerp, ramp } from "../../core/curves.ts";
import { fidget, gallop, jump, mix, type Pose, pose, STAND } from "../art/poses.ts";
import {
  elapsed,
  finishOf,
  type Move,
  type Picture,
  positionOf,
  type Status,
} from "../timeline/picture.ts";
import { type Look, lookOf, type Obstacle, obstacleAt } from "./obstacles.ts";

export type Action = {
  distance: number;
  pose: Pose;
  /** A horse that is moving counts as running until it arrives. */
  status: Status;
  /** This is 1 when the horse faces the finish, -1 when it faces away, and between as it turns. */
  facing: number;
  /** These say, from 0 to 1, how hard it gallops and how far its landing or finish has gone. */
  effort: number;
  landed: number;
  /** The obstacle that has caught it. */
  caught?: Obstacle;
};

const WINNER = pose({ neck: 60, head: 50, sit: 1, cheer: 1, swish: 20 });
const PLACED = pose({ sit: 1 });
const KEEN = pose({ neck: 46, head: 36, sit: 0.1, swish: 16 });

function lookAt(picture: Picture, distance: number): Look | undefined {
  const obstacle = obstacleAt(picture, distance);
  return obstacle && lookOf(obstacle);
}

/** Returns a horse's place, from 1. A finishing horse has one before `finished` lists it. */
export const rankOf = ({ finished }: Picture, horse: number) =>
  finished.indexOf(horse) + 1 || finished.length + 1;

function landedOf(picture: Picture, horse: number, now: number): number {
  const { move } = picture;
  if (move?.horse !== horse) return 1;
  return picture.still ? Number(now >= move.arrive) : elapsed(picture, move.arrive, move.end, now);
}

export function statusOf({ move, spots }: Picture, horse: number, now: number): Status {
  if (move?.horse !== horse) return spots[horse].status;
  return now < move.arrive ? "running" : move.status;
}

/**
 * Works like `positionOf`, but a finisher canters on beyond the post and a lamed horse walks back.
 */
export function placeOf(picture: Picture, horse: number, now: number): number {
  const { move } = picture, finish = finishOf(picture), landed = landedOf(picture, horse, now);
  const status = statusOf(picture, horse, now), position = positionOf(picture, horse, now);
  if (status === "lamed") return position - ramp(landed, 0.55, 1);
  if (status === "finished") {
    return finish + Math.max(1.6, 4 - 0.6 * rankOf(picture, horse)) * landed * (2 - landed);
  }
  if (move?.horse !== horse || move.to <= finish) return position;
  return lerp(move.from, finish, (position - move.from) / (move.to - move.from));
}

/** Returns the stretches of a move that are spent in the air. Close obstacles share one leap. */
export function leapsOf(picture: Picture, { from, to }: Move): [number, number][] {
  const leaps: [number, number][] = [];
  for (let square = from; square < to; square++) {
    const look = lookAt(picture, square), last = leaps.at(-1);
    if (!look || (square === from && look.flat)) continue;
    const start = Math.max(from, square - 1.3), end = Math.min(to, square + 1.6);
    if (last && last[1] > start) last[1] = end;
    else leaps.push([start, end]);
  }
  return leaps;
}

function restOf(picture: Picture, horse: number, distance: number, status: Status): Pose {
  if (status === "finished") return rankOf(picture, horse) === 1 ? WINNER : PLACED;
  const look = lookAt(picture, distance), usual = picture.up === horse ? KEEN : STAND;
  return look && status !== "running" ? look.rest : usual;
}

export function actionOf(picture: Picture, horse: number, now: number): Action {
  const move = picture.move?.horse === horse ? picture.move : null, spot = picture.spots[horse];
  const status = statusOf(picture, horse, now), landed = landedOf(picture, horse, now);
  const distance = placeOf(picture, horse, now);
  const square = move && now >= move.arrive ? move.to : spot.distance;
  const caught = status === "running" ? undefined : obstacleAt(picture, square);
  const shortOf = (square: number) => lookAt(picture, square)?.short ?? 0;
  let held = restOf(picture, horse, square, status), effort = 0, short = shortOf(square);

  if (move && move.to > move.from && !picture.still) {
    const run = elapsed(picture, move.start, move.arrive, now);
    const strides = clamp(
      (move.to - move.from) / 2.2,
      1,
      Math.max(1.2, (move.arrive - move.start) * 3.2),
    );
    const onwards = move.status === "finished" ? landed * (move.end - move.arrive) * 2 : 0;
    let running = gallop(run * strides + onwards);
    for (const [start, end] of leapsOf(picture, move)) {
      const share = (distance - start) / (end - start), height = 22 + 2 * Math.min(end - start, 7);
      if (share <= 0 || share >= 1) continue;
      running = mix(running, jump(share, height), ramp(share, 0, 0.14) * ramp(share, 1, 0.88));
    }
    short = lerp(shortOf(move.from), shortOf(move.to), run);
    if (now < move.arrive) {
      effort = ramp(run, 0, 0.12) * (move.status === "running" ? ramp(run, 1, 0.86) : 1);
      held = mix(run < 0.5 ? KEEN : held, running, effort);
    } else if (status === "finished") {
      effort = ramp(landed, 1, 0.7);
      const salute = ramp(landed, 0, 0.3);
      held = mix(held, { ...running, sit: held.sit * salute, cheer: held.cheer * salute }, effort);
    } else if (caught) {
      effort = bump(landed, -0.3, 0.3);
      held = mix(running, lookOf(caught).landing(landed, held), ramp(landed, 0, 0.1));
    }
  } else if (!picture.still && status !== "lamed") held = fidget(held, horse, now);

  const facing = status === "lamed" ? 1 - 2 * ramp(landed, 0.46, 0.58) : 1;
  return {
    distance,
    pose: { ...held, shift: held.shift - short * Math.max(0, facing) },
    status,
    facing,
    effort,
    landed,
    caught,
  };
}
