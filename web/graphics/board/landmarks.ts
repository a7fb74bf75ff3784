// The squares of a Monopoly or Ludo board have no numbers, so they are named by its landmarks.
import type { GameView, Phrase } from "../../wire.d.ts";

export type BoardInUse = Pick<GameView, "course" | "real_board">;

/**
 * Each table maps a square to the name of its landmark. No street or colour is named, because
 * those differ between editions.
 */
// deno-fmt-ignore
export const LANDMARKS = {
  monopoly40: {
    0: "go", 10: "jail", 20: "parking", 30: "to_jail",
    5: "station.1", 15: "station.2", 25: "station.3", 35: "station.4",
    7: "chance.1", 22: "chance.2", 36: "chance.3",
    2: "chest.1", 17: "chest.2", 33: "chest.3",
    4: "tax.1", 38: "tax.2", 12: "electric", 28: "water",
  },
  ludo40: {
    0: "start.1", 10: "start.2", 20: "start.3", 30: "start.4",
    4: "corner.1", 14: "corner.2", 24: "corner.3", 34: "corner.4",
  },
  ludo52: {
    0: "start.1", 13: "start.2", 26: "start.3", 39: "start.4",
    11: "door.2", 24: "door.3", 37: "door.4", 50: "door.1",
  },
} satisfies Record<string, Record<number, string>>;

export type KnownBoard = keyof typeof LANDMARKS;

/** Returns undefined unless the real board has landmarks, and as many squares as the course. */
export function knownBoard({ real_board, course }: BoardInUse): KnownBoard | undefined {
  const name = `${real_board}${course.board.squares}`;
  return name in LANDMARKS ? name as KnownBoard : undefined;
}

/** Says where a horse stands: "on square 16", or "just after the second station". */
export function where(game: BoardInUse, distance: number): Phrase {
  const { squares } = game.course.board;
  const [known, square] = [knownBoard(game), distance % squares];
  if (!known) return { key: square ? "where.square" : "where.start", params: { n: square } };
  const names: Record<number, string> = LANDMARKS[known];
  for (let n = 0;; n++) {
    const [behind, ahead] = [names[square - n], names[(square + n) % squares]];
    if (!behind && !ahead) continue;
    const place = { key: `landmark.${behind ?? ahead}`, params: {} };
    return { key: `where.${n === 0 ? "on" : behind ? "after" : "before"}`, params: { n, place } };
  }
}
