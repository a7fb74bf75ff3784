// A finished race played again, roll by roll, on the same timeline as a live one.
import { signal } from "@preact/signals";
import type { Clock } from "../lib/clock.ts";
import type { Replay } from "../wire.d.ts";
import { advance, type Field, fieldAt } from "./field.ts";
import { Playhead } from "./playhead.ts";
import { timeline } from "./timeline.ts";

/** `at` counts the rolls that have been thrown. */
export type ReplayState = Field & { at: number; playing: boolean };

export class Replayer {
  readonly state;
  readonly playhead: Playhead;

  constructor(readonly replay: Replay, clock: Clock) {
    this.playhead = new Playhead(clock);
    this.state = signal<ReplayState>({ ...fieldAt(replay.gate), at: 0, playing: false });
  }

  raceAfter(rolls: number) {
    return this.replay.frames[rolls - 1]?.race ?? this.replay.gate;
  }

  /** Stops, and shows the position after this many rolls. */
  jump(rolls: number): void {
    const at = Math.max(0, Math.min(this.replay.frames.length, rolls));
    this.playhead.stop();
    this.state.value = { ...fieldAt(this.raceAfter(at)), at, playing: false };
  }

  /** Shows the next roll and, if `playing`, all those after it. */
  forward(playing = false): void {
    const { at } = this.state.peek();
    const frame = this.replay.frames[at];
    this.jump(at);
    if (!frame) return;
    this.#set({ at: at + 1, playing });
    const cues = timeline(
      [frame.roll],
      { pace: this.replay.pace, throws: false },
      this.playhead.now(),
    );
    this.playhead.play(cues, (cue) => {
      if (cue.kind !== "reveal") this.#set(advance(this.state.peek(), cue));
      else if (playing) this.forward(true);
      else this.jump(at + 1);
    });
  }

  #set(changes: Partial<ReplayState>): void {
    this.state.value = { ...this.state.peek(), ...changes };
  }
}
