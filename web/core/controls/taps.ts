// These helpers make a double tap, or a key that is held down, count once.
import { useState } from "preact/hooks";
import { type Clock, clock } from "../clock.ts";

/** A tap this soon after the last one is a repeat of it. */
const REPEAT_SECONDS = 0.5;

/**
 * Makes a repeated tap do nothing, and get the first one's answer. A tap is a repeat if it means
 * the same as the last, and that is still pending or the run of taps has not paused.
 */
export class Taps<Answer> {
  #last?: { meaning: string; at: number; pending: boolean; answer: Promise<Answer> };

  constructor(readonly clock: Clock) {}

  once(meaning: string, run: () => Promise<Answer>): Promise<Answer> {
    const [last, at] = [this.#last, this.clock.now()];
    if (last?.meaning === meaning && (last.pending || at - last.at < REPEAT_SECONDS)) {
      last.at = at;
      return last.answer;
    }
    const answer = run().finally(() => tap.pending = false);
    const tap = { meaning, at, pending: true, answer };
    this.#last = tap;
    return answer;
  }

  /** Forgets the last tap, so that the next one counts even if it is the same. */
  forget(): void {
    this.#last = undefined;
  }
}

/** Makes a double tap count once on a control, such as a toggle, where the second would undo it. */
export function useSingleTap<Args extends unknown[]>(
  handle: (...args: Args) => unknown,
): (...args: Args) => Promise<unknown> {
  const [taps] = useState(() => new Taps(clock));
  return (...args) => taps.once("", async () => await handle(...args));
}

/** Makes a double tap on one of several choices count once. Another choice may follow at once. */
export function useSinglePick<Args extends (string | number)[]>(
  pick: (...args: Args) => void,
): (...args: Args) => void {
  const [taps] = useState(() => new Taps(clock));
  return (...args) => void taps.once(args.join(), () => Promise.resolve(pick(...args)));
}

/** As a `keydown` handler, this makes Enter press a button once, however long it is held. */
export function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}
