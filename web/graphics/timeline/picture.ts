// A picture holds all that a camera needs in order to draw the race at any moment.
import { clamp } from "../../core/curves.ts";
import type { Board, Runner } from "../../wire.d.ts";
import type { Look } from "../art/Face.tsx";
import type { SceneryName } from "../board/sceneryOf.ts";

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

export type Backer = { name: string; look: Look; stake: number };

/** The label is already worded: "5", "7: pole", "9 or more: wins". */
export type Reach = { distance: number; status: Status; label: string };

export type Picture = {
  board: Board;
  scenery: SceneryName;
  laps: number;
  /** The horses in lane order. */
  gate: number[];
  names: string[];
  /** This is where each horse stands, indexed by horse. A moving horse is still at `from`. */
  spots: Runner[];
  /** These horses have finished, in this order. */
  finished: number[];
  /** The horses that have left the gate and are not lamed, best placed first. */
  order: number[];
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
  /** True after a round, while the camera pulls back to show every horse. */
  wholeField: boolean;
  /** This is the spectators' excitement, from 0 to 1. */
  excitement: number;
  /** True if the race is the Gran Premio. */
  grand: boolean;
  /** True under reduced motion, when the camera shows every fact but animates nothing. */
  still: boolean;
};

export const finishOf = (picture: Picture) => picture.board.squares * picture.laps;

/** True if the horse is named: all are at the gate and after a round, and else only the one up. */
export const isNamed = ({ atGate, wholeField, move, up }: Picture, horse: number) =>
  atGate || wholeField || horse === (move?.horse ?? up);

/** A horse's name plate has room for this many of its backers' faces. */
export const MOST_FACES = 6;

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
