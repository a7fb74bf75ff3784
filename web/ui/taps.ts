// Making taps do what was meant: once each, and none lost to an animation.
import { useRef } from "preact/hooks";
import { clock } from "../lib/clock.ts";
import type { Playback } from "../table/playback.ts";
import type { Scene } from "../table/scene.ts";

/** A tap this soon after the last one is a repeat of it. */
const REPEAT_SECONDS = 0.5;

/**
 * Wraps a handler so that a repeated tap does nothing: neither while the first one's promise is
 * pending, nor in a quick run of taps, however long.
 */
export function useSingleTap<Args extends unknown[]>(
  handle: (...args: Args) => unknown,
): (...args: Args) => Promise<void> {
  const last = useRef({ at: -Infinity, pending: false }).current;
  return async (...args) => {
    const repeated = last.pending || clock.now() - last.at < REPEAT_SECONDS;
    last.at = clock.now();
    if (repeated) return;
    last.pending = true;
    try {
      await handle(...args);
    } finally {
      last.pending = false;
    }
  };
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
