// This module turns a race's state into the picture that a camera draws.
import { stillness } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import type { Course, Race, Reach, Receipt, SeatView } from "../../wire.d.ts";
import { obstacleOf } from "../art/Obstacle.tsx";
import { sceneryOf } from "../board/sceneryOf.ts";
import type { Field } from "./field.ts";
import type { Picture } from "./picture.ts";

/** The cast holds what stays the same for a whole race. */
export type Cast = {
  course: Course;
  horses: string[];
  seats: Pick<SeatView, "name" | "face" | "bot">[];
  receipts: Receipt[];
  grand: boolean;
  /** When given, these backers of each horse are shown instead of those on the receipts. */
  backers?: Picture["backers"];
};

export type Moment =
  & Field
  & Pick<Picture, "up" | "atGate" | "openedAt" | "closeUp" | "wholeField">
  & {
    race: Race;
    reach: Reach[];
    throwers: number[];
  };

const PLACES = ["show.reach_1", "show.reach_2", "show.reach_3"] as const;

/** Labels each reachable square. All totals that reach the finish share the first one's label. */
function labelled(reach: Reach[], home: number): Picture["reach"] {
  const first = reach.findIndex(({ status }) => status === "finished");
  return (first < 0 ? reach : reach.slice(0, first + 1)).map(({ total, distance, status }, at) => {
    const obstacle = obstacleOf(status);
    const finishes = at === first;
    const what = finishes
      ? t(PLACES[home] ?? "show.reach_home")
      : obstacle && t(`obstacle.${obstacle.kind}.word`);
    const totals = finishes && at < reach.length - 1 ? t("show.or_more", { total }) : String(total);
    return { distance, status, label: what ? t("show.reach", { total: totals, what }) : totals };
  });
}

/**
 * Returns 0 to 1. It grows as the leader nears the post, and is highest on a throw that matters.
 */
function excitement({ course }: Cast, { race, spots, atGate, closeUp }: Moment): number {
  if (atGate) return 0.1;
  if (closeUp) return 1;
  if (race.finished.length >= PLACES.length) return 0.25;
  const furthest = Math.max(...spots.map(({ distance }) => distance));
  return 0.2 + 0.6 * Math.min(1, furthest / (race.laps * course.board.squares)) ** 2;
}

export function pictureOf(cast: Cast, moment: Moment): Picture {
  const { race, spots, move, up, atGate, openedAt, closeUp, wholeField } = moment;
  // When a race is skipped to its end, horses finish before a view that lists them is shown.
  const home = race.gate.filter((horse) => spots[horse].status === "finished");
  const finished = [
    ...new Set([...race.finished.filter((horse) => home.includes(horse)), ...home]),
  ];
  // A horse takes its new place as it arrives, which may be before a view says so.
  const running = race.order
    .filter((horse) => !home.includes(horse) && spots[horse].status !== "lamed")
    .sort((a, b) => spots[b].distance - spots[a].distance);
  return {
    ...{ spots, move, up, atGate, openedAt, closeUp, wholeField, finished },
    order: [...finished, ...running].filter((horse) => spots[horse].distance > 0),
    board: cast.course.board,
    scenery: sceneryOf(cast.course),
    laps: race.laps,
    gate: race.gate,
    names: cast.horses,
    reach: labelled(moment.reach, race.finished.length),
    backers: cast.backers ??
      cast.horses.map((_, horse) =>
        cast.receipts.filter((receipt) => receipt.horse === horse).map(({ player, stake }) => {
          const { name, face, bot } = cast.seats[player];
          return { name, look: { face, bot }, stake };
        }).sort((a, b) => b.stake - a.stake)
      ),
    excitement: excitement(cast, moment),
    grand: cast.grand,
    still: stillness.value,
  };
}
