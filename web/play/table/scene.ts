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

/** The scene is the table as far as playback has reached. A screen may show nothing later. */
export type Scene = Field & {
  step: number;
  view: View;
  mine: Mine;
  room: Room | null;
  /** Betting closes at this time on the page's clock. */
  deadline: number | null;
  odds: Odds | null;
  suggestions: Suggestions | null;
  stakes: Stakes | null;
  /** These totals are null until the table has had a guest, except on a race night. */
  guestTotals: GuestTotals | null;
  /** This is the latest message about this device's place in the grandstand. */
  guest: YourSlip | null;
  /**
   * This guest is offered a race night's roll `until` a time on the page's clock. If they have
   * `missed` it, the bank is rolling.
   */
  thrower: (Thrower & { until: number; missed?: boolean }) | null;
  /** This says how much the coming throw, or the one on screen, matters. */
  drama: Drama["level"];
  /** True while the rest of the race is being run at once. */
  hurried: boolean;
  /** This is set while screens dwell on the whole field, which they do for so many seconds. */
  look: { seconds: number } | null;
  /** The gate opened at this time on the playhead. */
  openedAt: number | null;
  /** This is the ceremony of the payout or the final places. Its `at` is the beat on screen. */
  ceremony: Ceremony | null;
  /** The caller's latest words. */
  call: Phrase | null;
  /** This is the latest news of deals, seats and corrections. */
  news: Line | null;
  /** A bot's latest remark. */
  quip: Line | null;
  /** The latest yes or no to this device's offer or shout. */
  answer: Answer | null;
  log: LogEntry[];
};
