// These functions choose what is most worth saying about each moment of a race.
import type { Params } from "../../core/language/i18n.ts";
import { sum } from "../../core/range.ts";
import { kept } from "../../graphics/timeline/kept.ts";
import { type ObstacleKind, obstacleOf } from "../../graphics/art/Obstacle.tsx";
import type { Career, Odds, PublicEvent, Race, Rolled, View } from "../../wire.d.ts";
import { wishesIll } from "./tickets.ts";

/** A long shot has less than this share of the chance that it would have in an even field. */
const LONG_SHOT = 0.4;
const HOT_FAVOURITE = 0.5;
/** After so many starts, a horse without a win is worth a mention. */
const LONG_WAIT = 5;

// deno-fmt-ignore
type Topic =
  | "gate" | "off" | "fast_start" | "lead" | "again" | "comeback"
  | "overtake" | "charge" | "level" | "clear" | "near_miss" | "sabotage"
  | "own_goal" | "twelve" | "two"
  | "fall" | "jinx" | "leader_falls" | "favourite_falls" | "duel" | "duel_won"
  | "duel_fall" | "short" | "new_lap" | "last_lap" | "win" | "close_win"
  | "comeback_win" | "upset" | "second" | "third" | "also_ran" | "last_home"
  | "over" | "all_well" | "nobody" | "grand"
  | "stands_to_win" | "stands_placed" | "stands_to_lose" | "in_danger" | "has_won" | "has_lost"
  | "big_throw" | "riding" | "guest_rolls" | "guest_places" | "guest_unlucky"
  | "field_close" | "field_clear" | "field_places"
  | "in_form" | "fell_last_time" | "never_won" | "first_win" | "wins_again"
  | "spurred" | "spur_wasted" | "spur_falls" | "reined"
  | "treachery" | "treachery_fails" | "treachery_falls"
  | "ticket" | "ticket_bold" | "ticket_turncoat" | "ticket_last" | "ticket_wins";

/** These record each horse's lowest chance to win in this race, and its worst place. */
export type Lows = { chance: Map<number, number>; place: Map<number, number> };

function duelRival(view: View, horse: number): number | undefined {
  const round = view.tournament?.rounds.at(-1);
  if (!round || round.through.length) return undefined;
  const duel = round.duels.find((pair) => pair.includes(horse));
  return duel?.find((other) => other !== horse);
}

type Moment = { roll: Rolled; view: View; was: Race; now: Race; odds: Odds | null; lows: Lows };
/** `gains` is the backer's net gain for each place that pays, after all their stakes. */
export type Bet = { backer: string; stake: number; gains: number[] };
type ObstacleTopic = `obstacle.${ObstacleKind}.${"call" | "waiting"}`;
export type Call = [topic: Topic | ObstacleTopic, extra?: Params] | null;

function finish({ roll: { horse }, view, was, now, lows }: Moment): Call {
  const names = view.evening.horses;
  const line = was.laps * view.game.course.board.squares;
  const [chaser, rival] = [now.order[0], duelRival(view, horse)];
  const place = now.finished.length;
  if (place === 1) {
    const chance = lows.chance.get(horse) ?? 1;
    if (chance < LONG_SHOT / names.length) {
      return ["upset"];
    }
    if ((lows.place.get(horse) ?? 0) >= Math.max(3, names.length - 2)) return ["comeback_win"];
    if (chaser !== undefined && line - now.runners[chaser].distance <= 4) {
      return ["close_win", { other: names[chaser] }];
    }
    return ["win"];
  }
  if (place <= 3) return [place === 2 ? "second" : "third"];
  if (rival !== undefined && now.order.includes(rival)) {
    return ["duel_won", { other: names[rival] }];
  }
  return [now.order.length ? "also_ran" : "last_home"];
}

function fall({ roll: { horse, player }, view, was, odds }: Moment): Call {
  const rival = duelRival(view, horse);
  const chance = odds?.horses[horse].first ?? 0;
  if (chance > HOT_FAVOURITE) return ["favourite_falls"];
  if (was.round > 1 && was.order[0] === horse && !was.finished.length) return ["leader_falls"];
  if (rival !== undefined && was.order.includes(rival)) {
    return ["duel_fall", { other: view.evening.horses[rival] }];
  }
  return [player !== null && was.lamed.length % 2 === 0 ? "jinx" : "fall"];
}

function run(moment: Moment): Call {
  const { roll: { horse, distance }, view, was, now, lows } = moment;
  const faces = kept(moment.roll);
  const { squares } = view.game.course.board;
  const names = view.evening.horses;
  const [total, from, to] = [sum(faces), was.order.indexOf(horse), now.order.indexOf(horse)];
  const passed = was.order.slice(to, from);
  const open = !now.finished.length;
  const leads = open && to === 0 && from > 0;
  const rival = duelRival(view, horse);
  const reach = view.turn?.reach ?? [];
  const hopesItLoses = wishesIll(view, moment.roll.player, horse);
  const lap = Math.floor(distance / squares);

  if (leads && was.to_move.length === 1 && now.to_move[0] === horse) return ["again"];
  if (faces.length === 2 && total <= 3 && hopesItLoses) return ["sabotage"];
  if (reach.some((r) => r.status === "lamed" && Math.abs(r.total - total) === 1)) {
    return ["near_miss"];
  }
  if (total >= 11 && hopesItLoses) return ["own_goal"];
  if (was.round > 1) {
    if (leads && (lows.place.get(horse) ?? 0) >= Math.max(3, names.length / 2)) return ["comeback"];
    if (leads) return ["lead", { other: names[was.order[0]] }];
    if (rival !== undefined && passed.includes(rival)) return ["duel", { other: names[rival] }];
  }
  const toGo = was.laps * squares - distance;
  if (toGo <= 2 && now.finished.length < 3) return ["short", { n: toGo }];
  if (open && to === 0 && lap > Math.floor((distance - total) / squares)) {
    return [lap === was.laps - 1 ? "last_lap" : "new_lap"];
  }
  if (total === 12) return ["twelve"];
  if (total === 2 && faces.length === 2) return ["two"];
  if (was.round === 1) return leads && was.rolls > 1 && total >= 9 ? ["fast_start"] : null;
  if (passed.length >= 2) return ["charge", { n: passed.length }];
  if (passed.length === 1) return ["overtake", { other: names[passed[0]] }];
  const ahead = now.order[to - 1];
  if (ahead !== undefined && now.runners[ahead].distance === distance) {
    return ["level", { other: names[ahead] }];
  }
  const gap = distance - (now.runners[now.order[1]]?.distance ?? distance);
  return open && to === 0 && total >= 10 && gap >= 12 ? ["clear", { n: gap }] : null;
}

export function rollCall(moment: Moment): Call {
  const { status } = moment.roll;
  const obstacle = obstacleOf(status);
  if (obstacle) return obstacle.lames ? fall(moment) : [`obstacle.${obstacle.kind}.call`];
  return status === "finished" ? finish(moment) : run(moment);
}

/** Sums up a round: which two of the horses still running are in front, and by how much. */
export function fieldCall({ race, evening: { horses } }: View): Call {
  const { order: [first, second], runners, finished } = race!;
  if (second === undefined) return null;
  const n = runners[first].distance - runners[second].distance;
  const topic = finished.length ? "field_places" : n > 2 ? "field_clear" : "field_close";
  return [topic, { horse: horses[first], other: horses[second], n }];
}

/** Says what the roll means for one backer's chips. */
export function chipsCall(
  { backer, stake, gains }: Bet,
  { horse, status }: Rolled,
  now: Race,
): Call {
  const place = [...now.finished, ...now.order].indexOf(horse);
  const placed = place >= 0 && place < gains.length;
  const losing = { backer, n: stake };
  // A place that does not make up for the backer's other stakes is not called as a win.
  const winning = (topic: Topic, n = gains[place]): Call =>
    n > 0 ? [topic, { backer, stake, n }] : null;
  if (!now.order.includes(horse)) return placed ? winning("has_won") : ["has_lost", losing];
  if (now.finished.length >= gains.length) return null;
  if (status !== "running") return ["in_danger", losing];
  // Until every horse has moved, the running order means nothing.
  if (now.round === 1) return winning("riding", gains[0]);
  if (!placed) return ["stands_to_lose", losing];
  return winning(place ? "stands_placed" : "stands_to_win");
}

/** Says something about the guest who threw, on a race night. */
export function guestCall({ horse, status }: Rolled, now: Race): Call {
  if (obstacleOf(status)) return ["guest_unlucky"];
  return [now.finished.slice(0, 3).includes(horse) ? "guest_places" : "guest_rolls"];
}

export function eventCall(event: PublicEvent, before: View, after: View): Call {
  const names = after.evening.horses;
  switch (event.type) {
    case "betting_closed":
      return [after.evening.finale ? "grand" : "gate", { horse: names[event.gate[0]] }];
    case "started":
      return ["off"];
    case "turn_lost": {
      const obstacle = before.race && obstacleOf(before.race.runners[event.horse].status);
      return obstacle ? [`obstacle.${obstacle.kind}.waiting`, { horse: names[event.horse] }] : null;
    }
    case "race_ended":
      if (!after.race?.rolls) return null; // a typed result is for the podium to reveal
      if (!event.finished.length) return ["nobody"];
      return [event.lamed.length ? "all_well" : "over", { horse: names[event.finished[0]] }];
    default:
      return null;
  }
}

/** Says something about a club horse's career, at its first roll or as it wins. */
export function formCall(career: Career | null | undefined, roll: Rolled, was: Race): Call {
  if (!career) return null;
  const { starts, wins, form } = career;
  const waiting = !wins && starts >= LONG_WAIT;
  if (roll.status === "finished" && !was.finished.length) {
    return waiting ? ["first_win", { n: starts + 1 }] : form.endsWith("1") ? ["wins_again"] : null;
  }
  if (was.round > 1 || roll.status !== "running") return null;
  if (form.endsWith("1")) return ["in_form"];
  if (form.endsWith("F")) return ["fell_last_time"];
  return waiting ? ["never_won", { n: starts }] : null;
}
