import type { Mine, Odds, Rolled, Room, Runner, View } from "../wire.d.ts";

/** Words are made when they are shown, so a change of language reaches old lines too. */
export type Line = () => string;

/** What a horse is doing right now. A roll in the `air` does not hold its faces. */
export type Action =
  | { kind: "air"; horse: number; player: number | null; byHost: boolean; dice: number }
  | { kind: "landed"; horse: number; player: number | null; byHost: boolean; roll: Rolled }
  | { kind: "waiting"; horse: number };

/** All that a screen may show: the table as far as the presentation queue has reached. */
export type Scene = {
  step: number;
  view: View;
  mine: Mine;
  room: Room | null;
  /** When betting closes, by this device's clock. */
  deadline: number | null;
  odds: Odds | null;
  /** Where the horses are drawn, and how many milliseconds they take over a square. */
  spots: Runner[];
  stride: number;
  action: Action | null;
  /** The caller's latest words. */
  call: Line | null;
  /** The latest word on deals, seats and corrections. */
  news: { line: Line; loud: boolean } | null;
  log: { id: number; line: Line }[];
};
