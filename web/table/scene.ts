import type { Field } from "../race/field.ts";
import type { Line, Mine, Odds, Phrase, Room, Suggestions, View } from "../wire.d.ts";

/** All that a screen may show: the table as far as playback has reached. */
export type Scene = Field & {
  step: number;
  view: View;
  mine: Mine;
  room: Room | null;
  /** When betting closes, by the page's clock. */
  deadline: number | null;
  odds: Odds | null;
  suggestions: Suggestions | null;
  /** The caller's latest words. */
  call: Phrase | null;
  /** The latest word on deals, seats and corrections. */
  news: Line | null;
  log: { id: number; phrase: Phrase }[];
};
