// Making taps do what was meant: once each, and none lost to an animation.
import { useState } from "preact/hooks";
import type { Playback } from "../../play/table/playback.ts";
import type { Scene } from "../../play/table/scene.ts";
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

  /** The next tap counts, whatever it means. */
  forget(): void {
    this.#last = undefined;
  }
}

/** For a control whose second tap would mean something else: a toggle, or a choice. */
export function useSingleTap<Args extends unknown[]>(
  handle: (...args: Args) => unknown,
): (...args: Args) => Promise<unknown> {
  const [taps] = useState(() => new Taps(clock));
  return (...args) => taps.once("", async () => await handle(...args));
}

/** For a row of choices: a double tap on one counts once, but the next choice may follow at once. */
export function useSinglePick<Args extends (string | number)[]>(
  pick: (...args: Args) => void,
): (...args: Args) => void {
  const [taps] = useState(() => new Taps(clock));
  return (...args) => void taps.once(args.join(), () => Promise.resolve(pick(...args)));
}

/** A `keydown` handler, so that Enter presses a button once however long it is held. */
export function ignoreHeldKey(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

/** Resolves to false if it failed, which drops the inputs that were queued behind it. */
type Input = (scene: Scene) => boolean | Promise<boolean>;

const queues = new WeakMap<Playback, Promise<boolean>>();

/**
 * Takes an input at any time, even during an animation. Inputs run one after another. Each cuts the
 * animation short, and is given the scene as all the inputs before it have left it.
 */
export function queueInput(playback: Playback, input: Input): Promise<boolean> {
  const result: Promise<boolean> = (queues.get(playback) ?? Promise.resolve(true)).then(
    async (wanted) => {
      if (!wanted) return false;
      playback.skip();
      await new Promise<void>((run) => playback.push({ type: "callback", run }));
      return input(playback.scene.peek()!);
    },
  ).finally(() => queues.get(playback) === result && queues.delete(playback));
  queues.set(playback, result);
  return result;
}
