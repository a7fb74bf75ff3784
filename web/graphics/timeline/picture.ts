// A picture holds all that a camera needs in order to draw the race at any moment.
import { clamp } from "../../core/curves.ts";
import type { Board, Runner } from "../../wire.d.ts";
import type { Look } from "../art/Face.tsx";

export type Status = Runner["status"];

/**
 * Distances are in squares from the gate, and times in clock seconds. The gallop lasts from `start`
 * to `arrive`; the refusal, splash, stumble or finish from `arrive` to `end`.
 */
export type Move = {
  horse: number;
  from: number;
  to: number;
  status: Status;
  start: number;
  arrive: number;
  end: number;
};

export type Backer = {
  seat: number;
  look: Look;
  stake: number;
  owl: boolean;
  throwing: boolean;
};

/** The label is already worded: "5", "7: pole", "9 or more: wins". */
export type Reach = { distance: number; status: Status; label: string };

export type Picture = {
  board: Board;
  laps: number;
  /** The horses in lane order. */
  gate: number[];
  names: string[];
  /** This is where each horse stands, indexed by horse. A moving horse is still at `from`. */
  spots: Runner[];
  /** These horses have finished, in this order. */
  finished: number[];
  move: Move | null;
  /** The horse whose turn it is. */
  up: number | null;
  /** The squares lit before a throw. */
  reach: Reach[];
  /** These are the backers of each horse, indexed by horse. */
  backers: Backer[][];
  /** True while the horses wait in the starting stalls. */
  atGate: boolean;
  openedAt: number | null;
  /** True on a throw that matters. The camera then closes in on the horse and the finish. */
  closeUp: boolean;
  /** This is the spectators' excitement, from 0 to 1. */
  excitement: number;
  /** True if the race is the Gran Premio. */
  grand: boolean;
  /** True under reduced motion, when the camera shows every fact but animates nothing. */
  still: boolean;
};

export const finishOf = (picture: Picture) => picture.board.squares * picture.laps;

/** True for the winner or, until there is one, for a horse that has started and has none ahead. */
export function leads({ spots, finished }: Picture, horse: number): boolean {
  if (finished.length) return finished[0] === horse;
  const { distance, status } = spots[horse];
  return distance > 0 && status !== "lamed" &&
    spots.every((other) => other.status === "lamed" || other.distance <= distance);
}

/** Returns the share of the time from `from` to `to` that has passed: 0 or 1 in reduced motion. */
export function elapsed(picture: Picture, from: number, to: number, now: number): number {
  if (now >= to) return 1;
  return picture.still || now <= from ? 0 : clamp((now - from) / (to - from));
}

/** Returns squares from the gate. A horse slows to its square, but crosses the finish at speed. */
export function positionOf(picture: Picture, horse: number, now: number): number {
  const { move } = picture;
  if (move?.horse !== horse) return picture.spots[horse].distance;
  const time = elapsed(picture, move.start, move.arrive, now);
  const eased = time * time * (move.status === "finished" ? 2 - time : 3 - 2 * time);
  return move.from + (move.to - move.from) * (time + eased) / 2;
}
