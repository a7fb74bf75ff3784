// This module turns a step's events into timed cues. The table says how long each event takes.
import { sum } from "../../core/range.ts";
import type { Ceremony, PublicEvent, Rolled, Timing } from "../../wire.d.ts";
import { kept } from "./kept.ts";
import type { Move } from "./picture.ts";

/** After a spur, the dice lie still for at most this long while the extra one is dropped. */
const DROP_SECONDS = 0.9;

/** `index` is the event's place in its step. A `hurried` roll gets no dice, sound or call. */
export type Cue =
  & { at: number }
  & (
    | { kind: "throw"; roll: Rolled; lands: number }
    | { kind: "drop"; roll: Rolled }
    | { kind: "run"; roll: Rolled; move: Move; hurried: boolean }
    | { kind: "arrive"; roll: Rolled; index: number; hurried: boolean }
    | { kind: "event"; event: PublicEvent; index: number; hurried: boolean }
    | { kind: "reveal" }
  );

/** Returns the step's cues. The last one, `reveal`, says when the step's view may be shown. */
export function timeline(events: PublicEvent[], timings: Timing[], start = 0): Cue[] {
  const hurried = events.some((event) => event.type === "hurried");
  const cues: Cue[] = [];
  let at = start;
  events.forEach((event, index) => {
    const [dice, run, pause] = timings[index];
    const [lands, arrive, end] = [at + dice, at + dice + run, at + dice + run + pause];
    if (event.type === "rolled") {
      const { horse, distance: to, status } = event;
      const move = { horse, from: to - sum(kept(event)), to, status, start: lands, arrive, end };
      const drop = event.spur ? Math.min(DROP_SECONDS, 0.6 * dice) : 0;
      if (dice) cues.push({ at, kind: "throw", roll: event, lands: lands - drop });
      if (drop) cues.push({ at: lands - drop, kind: "drop", roll: event });
      cues.push({ at: lands, kind: "run", roll: event, move, hurried });
      cues.push({ at: arrive, kind: "arrive", roll: event, index, hurried });
    } else {
      cues.push({ at, kind: "event", event, index, hurried });
    }
    at = end;
  });
  return [...cues, { at, kind: "reveal" }];
}

/** Returns a cue for the start of each beat from `ceremony.at` on, and a last cue for the end. */
export function beatCues({ beats, at }: Ceremony, start = 0): { at: number; beat: number }[] {
  const first = Math.min(at, beats.length);
  const lengths = beats.slice(first).map(({ seconds }) => seconds);
  return [...lengths, 0].map((_, n) => ({ at: start + sum(lengths.slice(0, n)), beat: first + n }));
}
