import type { Cancel, Clock } from "../core/clock.ts";

/** This clock moves only when a test steps it. */
export class SteppedClock implements Clock {
  #now = 0;
  #timers = new Set<{ due: number; run: () => void }>();

  now = () => this.#now;
  onFrame = (): Cancel => () => {};

  after(seconds: number, run: () => void): Cancel {
    const timer = { due: this.#now + seconds, run };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  step(seconds: number): void {
    const until = this.#now + seconds;
    for (;;) {
      const [next] = [...this.#timers].sort((a, b) => a.due - b.due);
      if (!next || next.due > until) break;
      this.#timers.delete(next);
      this.#now = next.due;
      next.run();
    }
    this.#now = until;
  }
}
