// This module gives the cameras what they need from a live table.
import type { Cast, Moment } from "../../graphics/timeline/cast.ts";
import type { View } from "../../wire.d.ts";
import { comingThrow } from "../palio/spurs.ts";
import { holdingsIn } from "../table/tickets.ts";
import type { Scene } from "../table/scene.ts";

export function castOf(view: View): Cast {
  const { game, evening, seats } = view;
  const { horses, finale: grand } = evening;
  return { course: game.course, horses, seats, receipts: holdingsIn(view), grand };
}

export function momentOf(scene: Scene): Moment {
  const { view, spots, move, action, openedAt, drama, look } = scene;
  const turn = view.turn!;
  const atGate = view.evening.phase === "gate" && openedAt === null;
  const up = action?.horse ?? turn.horse;
  const thrown = action && action.kind !== "waiting" ? [action.player] : null;
  const wins = move?.status === "finished" && view.race!.finished.every((h) => h === move.horse);
  const wholeField = look !== null && !action && !scene.hurried;
  return {
    ...{ spots, move, action, atGate, openedAt },
    race: view.race!,
    up: atGate ? null : up,
    reach: !atGate && !wholeField && (!action || action.kind === "air")
      ? comingThrow(scene).reach
      : [],
    throwers: thrown?.filter((seat) => seat !== null) ?? turn.holders[up],
    wholeField,
    closeUp: (drama === "big" || wins) && !atGate && !wholeField && action?.kind !== "waiting",
  };
}
