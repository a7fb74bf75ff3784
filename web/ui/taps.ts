// Making taps do what was meant: once each, and none lost to an animation.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clock } from "../lib/clock.ts";

/** A tap this soon after the last one is a repeat of it. */
const REPEAT_SECONDS = 0.6;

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

/** How many inputs to take off the queue, and what to do with them. */
export type Job = { takes: number; run: () => unknown };

/**
 * Keeps inputs in order until they can be used. `next` is asked after every render, except while a
 * job's promise is pending, and gives null to keep waiting.
 */
export function useInputQueue<Input>(next: (inputs: Input[]) => Job | null) {
  const [inputs, setInputs] = useState<Input[]>([]);
  const [running, setRunning] = useState(false);
  useLayoutEffect(() => {
    const job = !running && inputs.length > 0 && next(inputs);
    if (!job) return;
    setRunning(true);
    setInputs((all) => all.slice(job.takes));
    Promise.resolve(job.run()).finally(() => setRunning(false));
  });
  return { inputs, running, setInputs };
}
