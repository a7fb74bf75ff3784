// A step's events as timed cues. All durations come from the table's `Pace`.
import { sum } from "../lib/range.ts";
import type { Ceremony, Pace, PublicEvent, Rolled } from "../wire.d.ts";
import type { Move } from "./picture.ts";

/** `index` is the event's place in its step. A `hurried` roll gets no dice, sound or call. */
export type Cue =
  & { at: number }
  & (
    | { kind: "throw"; roll: Rolled; lands: number }
    | { kind: "run"; roll: Rolled; move: Move; hurried: boolean }
    | { kind: "arrive"; roll: Rolled; index: number; hurried: boolean }
    | { kind: "event"; event: PublicEvent; index: number; hurried: boolean }
    | { kind: "reveal" }
  );

export type Staging = {
  pace: Pace;
  /** False for real dice, which have landed on the table already. */
  throws: boolean;
};

const PAUSES = ["started", "race_ended"];

/** The last cue, `reveal`, is when the step's view may be shown. */
export function timeline(events: PublicEvent[], { pace, throws }: Staging, start = 0): Cue[] {
  const hurried = events.some((event) => event.type === "hurried");
  const hurriedRoll = Math.min(pace.hurried_roll, pace.hurried_race / events.length);
  const cues: Cue[] = [];
  let at = start;
  events.forEach((event, index) => {
    if (event.type !== "rolled") {
      cues.push({ at, kind: "event", event, index, hurried });
      const pauses = event.type === "turn_lost" ? !hurried : PAUSES.includes(event.type);
      if (pauses) at += pace.drama;
      return;
    }
    const { horse, distance: to, status } = event;
    const squares = sum(event.faces);
    if (throws && !hurried) {
      cues.push({ at, kind: "throw", roll: event, lands: at + pace.dice });
      at += pace.dice;
    }
    const arrive = at + (hurried ? hurriedRoll : squares * pace.square);
    const end = hurried ? arrive : arrive + pace.beat + (status === "running" ? 0 : pace.drama);
    const move = { horse, from: to - squares, to, status, start: at, arrive, end };
    cues.push({ at, kind: "run", roll: event, move, hurried });
    cues.push({ at: arrive, kind: "arrive", roll: event, index, hurried });
    at = end;
  });
  return [...cues, { at, kind: "reveal" }];
}

/** When each beat from `ceremony.at` on begins. The last cue, one past the beats, is the end. */
export function beatCues({ beats, at }: Ceremony, start = 0): { at: number; beat: number }[] {
  const first = Math.min(at, beats.length);
  const lengths = beats.slice(first).map(({ seconds }) => seconds);
  return [...lengths, 0].map((_, n) => ({ at: start + sum(lengths.slice(0, n)), beat: first + n }));
}
