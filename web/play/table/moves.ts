// Beside a real board, these functions say where a roll has left a pawn.
import { obstacleOf } from "../../graphics/art/Obstacle.tsx";
import { type BoardInUse, knownBoard, where } from "../../graphics/board/landmarks.ts";
import type { Phrase, Rolled, View } from "../../wire.d.ts";

const text = (key: string, params: Phrase["params"] = {}): Phrase => ({ key, params });

/** Rewords the report of a roll with the board's landmarks. Other phrases come back unchanged. */
export function inLandmarks(report: Phrase, game: BoardInUse, roll?: Rolled): Phrase {
  if (!roll || roll.status === "finished" || !knownBoard(game)) return report;
  const moved = text("move.report", { ...report.params, where: where(game, roll.distance) });
  const kind = obstacleOf(roll.status)?.kind;
  if (!kind) return moved;
  const [obstacle, effect] = [text(`obstacle.${kind}`), text(`obstacle.${kind}.marker`)];
  return text("move.obstacle", { moved, obstacle, effect });
}

/** Beside a real board, the caller first says where to put the pawn, and then makes any `call`. */
export function withMove(call: Phrase | null, roll: Rolled, view: View): Phrase | null {
  const { game, evening: { horses } } = view;
  if (!game.real_board || roll.status === "finished") return call;
  const move = text("move.call", { horse: horses[roll.horse], where: where(game, roll.distance) });
  return call ? text("move.then", { move, call }) : move;
}
