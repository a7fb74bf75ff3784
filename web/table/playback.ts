// A table's messages, shown one after another so that nothing on screen gets ahead of the dice.
import { signal } from "@preact/signals";
import type { Clock } from "../lib/clock.ts";
import { advance, fieldAt } from "../race/field.ts";
import { Playhead } from "../race/playhead.ts";
import { type Cue, timeline } from "../race/timeline.ts";
import type { FromTable, Line, Phrase, Update, View, Welcome } from "../wire.d.ts";
import { Caller } from "./caller.ts";
import type { Scene } from "./scene.ts";

const LOG_LENGTH = 400;
/** With more rolls than this waiting, playback gives up animating them. */
const LONGEST_BACKLOG = 8;

/** Something of the page's own that must wait its turn among the messages. */
type Callback = { type: "callback"; run: () => void };

/** Sound and the record of the dice follow playback through this. `speed` may be `Infinity`. */
export type Follower = {
  onWelcome?(welcome: Welcome): void;
  onCue?(cue: Cue, speed: number): void;
  onWords?(phrase: Phrase, kind: "call" | "news", speed: number): void;
};

export class Playback {
  readonly scene = signal<Scene | null>(null);
  readonly playhead: Playhead;
  #caller = new Caller();
  #queue: (FromTable | Callback)[] = [];
  #playing = false;
  #skipping = false;
  #hidden = false;
  #logged = 0;

  constructor(readonly clock: Clock, readonly followers: Follower[] = []) {
    this.playhead = new Playhead(clock);
  }

  push(message: FromTable | Callback): void {
    this.#queue.push(message);
    if (!this.#playing) this.#next();
    else if (message.type === "welcome") this.skip();
    else this.#setSpeed();
  }

  /** Shows at once everything that is waiting. */
  skip(): void {
    this.#skipping = this.#playing;
    this.#setSpeed();
  }

  /** A page that nobody can see keeps up without waiting. */
  set hidden(hidden: boolean) {
    this.#hidden = hidden;
    this.#setSpeed();
  }

  close(): void {
    this.#queue = [];
    this.playhead.stop();
  }

  get #now(): Scene {
    return this.scene.peek()!;
  }

  #set(changes: Partial<Scene>): void {
    this.scene.value = { ...this.#now, ...changes };
  }

  /** A screen that falls behind plays faster. */
  #setSpeed(): void {
    const behind = this.#queue.filter((m) => m.type === "update" && m.view.race).length;
    const instant = this.#skipping || this.#hidden || behind > LONGEST_BACKLOG;
    this.playhead.speed = instant ? Infinity : 1 + behind / 2;
  }

  #next(): void {
    this.#playing = true;
    for (let message; (message = this.#queue.shift());) {
      if (message.type === "update") return this.#play(message);
      if (message.type === "welcome") this.#welcome(message);
      else if (message.type === "callback") message.run();
      else if (message.type === "yours") this.#set({ mine: message.mine });
      else if (message.type === "odds") this.#set({ odds: message });
      else if (message.type === "suggestions") this.#set({ suggestions: message });
      else if (message.type === "room") {
        const { countdown } = message;
        const deadline = countdown === null ? null : this.clock.now() + countdown;
        this.#set({ room: message, deadline });
      }
    }
    this.#playing = this.#skipping = false;
    this.#setSpeed();
  }

  #welcome(welcome: Welcome): void {
    const { step, view, mine, lines } = welcome;
    const { room = null, log = [] } = this.scene.peek() ?? {};
    const idle = { deadline: null, odds: null, suggestions: null, call: null, news: null };
    this.scene.value = { step, view, mine, room, log, ...fieldAt(view.race), ...idle };
    for (const line of lines) this.#log(line);
    for (const follower of this.followers) follower.onWelcome?.(welcome);
  }

  #play(update: Update): void {
    const before = this.#now.view;
    const after: View = { ...before, ...update.view };
    const staging = { pace: before.evening.pace, throws: before.game.dice === "digital" };
    this.#setSpeed();
    this.playhead.play(timeline(update.events, staging, this.playhead.now()), (cue) => {
      this.#set(advance(this.#now, cue));
      for (const follower of this.followers) follower.onCue?.(cue, this.playhead.speed);
      if (cue.kind === "reveal") return this.#reveal(update.step, before, after);
      if (cue.kind === "run" && cue.hurried) this.#takeDice(cue.roll.horse);
      if (cue.kind !== "arrive" && cue.kind !== "event") return;
      const lines = update.lines.filter((line) => line.at === cue.index);
      for (const line of lines) this.#tell(line);
      if (cue.kind === "event") {
        if (cue.event.type === "corrected") this.#set({ call: null, odds: null });
        const silent = cue.hurried && cue.event.type === "turn_lost";
        if (!silent) this.#call(this.#caller.onEvent(cue.event, this.#now.view, after));
      } else if (!cue.hurried) {
        this.#set({ view: { ...before, race: after.race }, call: lines[0] ?? null });
        this.#call(this.#caller.onRoll(cue.roll, before, after, this.#now.odds));
      }
    });
  }

  #reveal(step: number, before: View, view: View): void {
    const stale = view.evening.number !== before.evening.number || !view.evening.settings.show_odds;
    this.#set({
      step,
      view,
      ...fieldAt(view.race),
      ...(stale && { odds: null }),
      ...(!view.race && { call: null }),
    });
    this.#next();
  }

  /** While the rest is run at once, nobody has a go. */
  #takeDice(horse: number): void {
    const { view } = this.#now;
    if (!view.turn) return;
    const holders = view.turn.holders.map(() => []);
    const turn = { ...view.turn, horse, holders, rollers: [], reach: [], decided: false };
    this.#set({ view: { ...view, turn } });
  }

  #log(phrase: Phrase): void {
    this.#set({ log: [...this.#now.log.slice(1 - LOG_LENGTH), { id: ++this.#logged, phrase }] });
  }

  #voice(phrase: Phrase, kind: "call" | "news"): void {
    for (const follower of this.followers) follower.onWords?.(phrase, kind, this.playhead.speed);
  }

  #call(call: Phrase | null): void {
    if (!call) return;
    this.#log(call);
    this.#set({ call });
    this.#voice(call, "call");
  }

  #tell(line: Line): void {
    this.#log(line);
    if (line.tone === "log") return;
    const { pace } = this.#now.view.evening;
    this.#set({ news: line });
    if (line.tone === "loud") this.#voice(line, "news");
    this.clock.after(
      line.tone === "loud" ? pace.loud_news : pace.news,
      () => this.#now.news === line && this.#set({ news: null }),
    );
  }
}
