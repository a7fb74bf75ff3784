import { OBSTACLES } from "../../rule_tables.ts";
import type { Board } from "../../wire.d.ts";
import type { ObstacleKind } from "../art/Obstacle.tsx";

export function obstacleOn(board: Board, square: number): ObstacleKind | null {
  // A draft kept by the browser may be older than an obstacle, and so lack its list.
  return OBSTACLES.find(({ key }) => board[key]?.includes(square))?.kind ?? null;
}
