// A replay plays a finished race again, roll by roll, on the same timeline as a live one.
import { signal } from "@preact/signals";
import type { Clock } from "../../core/clock.ts";
import type { Replay } from "../../wire.d.ts";
import { advance, type Field, fieldAt } from "./field.ts";
import { Playhead } from "./playhead.ts";
import { timeline } from "./timeline.ts";

/** `at` counts the rolls that have been thrown. */
export type ReplayState = Field & { at: number; playing: boolean; openedAt: number | null };

export class Replayer {
  readonly state;
  readonly playhead: Playhead;

  constructor(readonly replay: Replay, clock: Clock) {
    this.playhead = new Playhead(clock);
    this.state = signal<ReplayState>({
      ...fieldAt(replay.gate),
      at: 0,
      playing: false,
      openedAt: null,
    });
  }

  raceAfter(rolls: number) {
    return this.replay.frames[rolls - 1]?.race ?? this.replay.gate;
  }

  /** True if this roll, counted from 1, brought the winner home. */
  isWinning(roll: number): boolean {
    return this.raceAfter(roll).finished.length > 0 && !this.raceAfter(roll - 1).finished.length;
  }

  /** Stops, and shows the position after this many rolls. */
  jump(rolls: number): void {
    const at = Math.max(0, Math.min(this.replay.frames.length, rolls));
    this.playhead.stop();
    this.#set({ ...fieldAt(this.raceAfter(at)), at, playing: false });
  }

  /** Shows the next roll and, if `playing`, all those after it. */
  forward(playing = false): void {
    const { at } = this.state.peek();
    const frame = this.replay.frames[at];
    this.jump(at);
    if (!frame) return;
    this.#set({ at: at + 1, playing });
    const start = this.playhead.now();
    if (at === 0) this.#set({ openedAt: start });
    const lost = frame.lost.map((horse) => ({ type: "turn_lost", horse }) as const);
    const cues = timeline([frame.roll, ...lost], frame.timings, start);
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
