// The playhead fires timed cues on a clock, at a speed that may change meanwhile.
import type { Cancel, Clock } from "../../core/clock.ts";

/** Timers are rounded, so a cue this close counts as due. */
const TOLERANCE = 1e-4;

export class Playhead {
  #anchor: { clock: number; shown: number };
  #speed = 1;
  #cues: { at: number; fire: () => void }[] = [];
  #cancel?: Cancel;
  #firing = false;

  constructor(readonly clock: Clock) {
    this.#anchor = { clock: clock.now(), shown: 0 };
  }

  /** Returns the playhead's time, which cues and cameras follow. */
  now = (): number => {
    const speed = this.instant ? 1 : this.#speed;
    return this.#anchor.shown + (this.clock.now() - this.#anchor.clock) * speed;
  };

  get instant(): boolean {
    return this.#speed === Infinity;
  }

  get speed(): number {
    return this.#speed;
  }

  /** A speed of 0 pauses. At `Infinity` every cue fires at once, in order. */
  set speed(speed: number) {
    this.#jumpTo(this.now());
    this.#speed = speed;
    this.#fireDue();
  }

  /** Adds cues, which must be in order and no earlier than those already waiting. */
  play<Cue extends { at: number }>(cues: Cue[], onCue: (cue: Cue) => void): void {
    this.#cues.push(...cues.map((cue) => ({ at: cue.at, fire: () => onCue(cue) })));
    this.#fireDue();
  }

  /** Drops the cues that have not fired. */
  stop(): void {
    this.#cues = [];
    this.#cancel?.();
  }

  #jumpTo(shown: number): void {
    this.#anchor = { clock: this.clock.now(), shown };
  }

  #fireDue = (): void => {
    if (this.#firing) return;
    this.#firing = true;
    this.#cancel?.();
    try {
      while (this.#cues.length && (this.instant || this.#cues[0].at <= this.now() + TOLERANCE)) {
        const cue = this.#cues.shift()!;
        if (cue.at > this.now()) this.#jumpTo(cue.at);
        cue.fire();
      }
    } finally {
      this.#firing = false;
      if (this.#cues.length && this.#speed) {
        const wait = (this.#cues[0].at - this.now()) / this.#speed;
        this.#cancel = this.clock.after(wait, this.#fireDue);
      }
    }
  };
}
