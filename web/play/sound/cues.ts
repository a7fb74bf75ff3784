// This module decides what is heard. It reads only what playback has already put on the screen, so
// no sound can give a roll away.
import { obstacleOf } from "../../graphics/art/Obstacle.tsx";
import type { Cue } from "../../graphics/timeline/timeline.ts";
import type { Scene } from "../table/scene.ts";
import type { EffectName } from "./effects.ts";
import type { Mix } from "./mixer.ts";

/** The home straight is about three throws long, and at most the second half of the race. */
const STRAIGHT_SQUARES = 22;

const EVENTS: Record<string, EffectName> = {
  started: "bell",
  stake_set: "stake",
  deal_struck: "chips",
  ticket_sold: "ticket",
};

export function moodOf(scene: Scene): Pick<Mix, "tune" | "crowd" | "hush"> {
  const { view: { evening: { phase }, game, race }, spots, action, drama, ceremony } = scene;
  const calm = { tune: null, crowd: 0, hush: false };
  if (phase === "betting") return { ...calm, tune: "betting" };
  if (phase === "gathering" || (phase === "paid" && !ceremony)) return { ...calm, tune: "lobby" };
  if (phase === "gate") return { ...calm, crowd: 0.1 };
  if (phase !== "racing" || !race || game.dice === "results") return calm;
  const hush = drama === "big" && (!action || action.kind === "air");
  if (spots.some(({ status }) => status === "finished")) return { tune: null, crowd: 0.5, hush };
  const post = race.laps * game.course.board.squares;
  const leader = Math.max(0, ...spots.map((it) => it.status === "lamed" ? 0 : it.distance));
  const straight = post - leader <= Math.min(STRAIGHT_SQUARES, post / 2);
  const crowd = drama === "big" ? 1 : 0.2 + 0.6 * (leader / post) ** 2;
  return { tune: straight ? "straight" : null, crowd, hush };
}

/** Returns the cue's effects, each with its length in seconds if it has one. */
export function effectsOf(cue: Cue, { spots }: Scene): [EffectName, number?][] {
  if (cue.kind === "reveal" || ("hurried" in cue && cue.hurried)) return [];
  if (cue.kind === "event") return cue.event.type in EVENTS ? [[EVENTS[cue.event.type]]] : [];
  const { spur, salt, status } = cue.roll;
  const urging: [EffectName][] = spur ? [[spur]] : [];
  switch (cue.kind) {
    case "throw":
      return [...urging, ["dice", cue.lands - cue.at]];
    case "drop":
      // Real dice have no salt, and no throw at which the spur could have been heard.
      return [...salt ? [] : urging, ["drop"]];
    case "run":
      return [["hooves", cue.move.arrive - cue.at]];
    case "arrive": {
      const home = spots.filter((spot) => spot.status === "finished").length;
      if (status === "finished") return [[home > 1 ? "finished" : "won"]];
      const obstacle = obstacleOf(status);
      return obstacle ? [[obstacle.kind]] : [];
    }
  }
}
