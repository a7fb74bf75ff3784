import type { Field } from "../../graphics/timeline/field.ts";
import type {
  Ceremony,
  Drama,
  GuestTotals,
  Line,
  Mine,
  Odds,
  Phrase,
  Room,
  Stakes,
  Suggestions,
  Thrower,
  View,
  YourSlip,
} from "../../wire.d.ts";
import type { Answer } from "./answers.ts";
import type { LogEntry } from "./log.ts";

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
  stakes: Stakes | null;
  /** There is none until the table has had a guest, except on a race night. */
  guestTotals: GuestTotals | null;
  /** The last word on this device's place in the grandstand. */
  guest: YourSlip | null;
  /** Who is offered a race night's roll, and `until` when by the page's clock. If they have
   * `missed` it, the bank is rolling. */
  thrower: (Thrower & { until: number; missed?: boolean }) | null;
  /** How much the throw that is up, or on screen, matters. */
  drama: Drama["level"];
  /** The rest of the race is being run at once. */
  hurried: boolean;
  /** When the gate opened, by the playhead's time. */
  openedAt: number | null;
  /** The payout or the final places being revealed; `at` is the beat on screen. */
  ceremony: Ceremony | null;
  /** The caller's latest words. */
  call: Phrase | null;
  /** The latest word on deals, seats and corrections. */
  news: Line | null;
  /** A bot's latest remark. */
  quip: Line | null;
  /** The latest yes or no to this device's offer or shout. */
  answer: Answer | null;
  log: LogEntry[];
};
