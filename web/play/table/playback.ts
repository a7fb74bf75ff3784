// Playback shows a table's messages one by one, so that nothing on screen gets ahead of the dice.
import { signal } from "@preact/signals";
import type { Clock } from "../../core/clock.ts";
import { advance, fieldAt } from "../../graphics/timeline/field.ts";
import { Playhead } from "../../graphics/timeline/playhead.ts";
import { beatCues, type Cue, timeline } from "../../graphics/timeline/timeline.ts";
import type {
  Ceremony,
  Drama,
  FromTable,
  Line,
  Phrase,
  PublicEvent,
  Room,
  Thrower,
  Update,
  View,
  Welcome,
} from "../../wire.d.ts";
import { answerIn } from "./answers.ts";
import { Caller } from "./caller.ts";
import { logged, undoneAfter } from "./log.ts";
import { inLandmarks, withMove } from "./moves.ts";
import type { Scene } from "./scene.ts";

const ANSWER_SECONDS = 8;
/** With more rolls than this waiting, playback gives up animating them. */
const LONGEST_BACKLOG = 8;

/** A callback is work of the page's own that waits its turn among the messages. */
type Callback = { type: "callback"; run: () => void };

/** A follower is told what playback shows, in order to make sound. `speed` may be `Infinity`. */
export type Follower = {
  onCue?(cue: Cue, speed: number): void;
  onWords?(phrase: Phrase, kind: "call" | "news", speed: number): void;
};

export class Playback {
  readonly scene = signal<Scene | null>(null);
  readonly playhead: Playhead;
  /** A ceremony has its own playhead, which keeps real time so that all devices stay in step. */
  #beats: Playhead;
  #caller = new Caller();
  #queue: (FromTable | Callback)[] = [];
  #playing = false;
  #skipping = false;
  #hidden = false;
  /** The step that is being shown. */
  #step = 0;

  constructor(readonly clock: Clock, readonly followers: Follower[] = []) {
    this.playhead = new Playhead(clock);
    this.#beats = new Playhead(clock);
  }

  push(message: FromTable | Callback): void {
    const timed = message.type === "thrower" || message.type === "room";
    this.#queue.push(timed ? this.#timed(message) : message);
    if (!this.#playing) this.#next();
    else if (message.type === "welcome") this.skip();
    else this.#setSpeed();
  }

  knowForm(careers: Caller["careers"]): void {
    this.#caller.careers = careers;
  }

  /** Shows at once everything that is waiting. */
  skip(): void {
    this.#skipping = this.#playing;
    this.#setSpeed();
  }

  /** Stops showing the whole field before its time is up. */
  endLook(): void {
    this.#set({ look: null });
  }

  /** While the page is hidden, messages are applied at once, without animation. */
  set hidden(hidden: boolean) {
    this.#hidden = hidden;
    this.#setSpeed();
  }

  close(): void {
    this.#queue = [];
    this.playhead.stop();
    this.#beats.stop();
  }

  get #now(): Scene {
    return this.scene.peek()!;
  }

  #set(changes: Partial<Scene>): void {
    this.scene.value = { ...this.#now, ...changes };
  }

  /**
   * A countdown runs from the message's arrival, however long the message then waits in the queue.
   */
  #timed(message: Thrower | Room): Callback {
    const now = this.clock.now();
    const changes = message.type === "thrower"
      ? { thrower: { ...message, until: now + message.seconds } }
      : { room: message, deadline: message.countdown === null ? null : now + message.countdown };
    return { type: "callback", run: () => this.#set(changes) };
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
      else if (message.type === "stakes") this.#set({ stakes: message });
      else if (message.type === "crowd") this.#set({ guestTotals: message });
      else if (message.type === "slip") this.#set({ guest: message });
      else if (message.type === "drama") this.#foresee(message);
      else if (message.type === "skip") this.#skipTo(message.to);
    }
    this.#playing = this.#skipping = false;
    this.#setSpeed();
  }

  #welcome(welcome: Welcome): void {
    const { step, view, mine, missed, lines } = welcome;
    const before = this.scene.peek()?.view;
    const { room = null, log = [], guestTotals = null, guest = null } = this.scene.peek() ?? {};
    const idle = { deadline: null, odds: null, suggestions: null, stakes: null, openedAt: null };
    const silent = { call: null, news: null, quip: null, drama: "plain", hurried: false } as const;
    const { ceremony } = welcome;
    const field = fieldAt(view.race);
    const kept = { room, log, guestTotals, guest, thrower: null, answer: null, look: null };
    this.scene.value = { step, view, mine, ceremony, ...kept, ...field, ...idle, ...silent };
    this.#celebrate(ceremony);
    this.#step = 0;
    for (const line of lines) this.#log(line, missed[line.at]);
    this.#markUndone(view);
    if (before?.evening.number !== view.evening.number) return;
    for (const event of missed) this.#answer(event, missed, before);
  }

  #play(update: Update): void {
    const before = this.#now.view;
    const after: View = { ...before, ...update.view };
    // A rehearsal's guests are simulated, so their throws have no salt.
    const simulated = before.game.night?.rehearsal;
    this.#step = update.step;
    this.#setSpeed();
    this.playhead.play(timeline(update.events, update.timings, this.playhead.now()), (cue) => {
      this.#set(advance(this.#now, cue));
      if (cue.kind === "throw" || cue.kind === "run") {
        this.#set({ drama: update.level ?? "plain", look: null });
      }
      if (cue.kind === "throw" && !cue.roll.salt && !simulated && this.#now.thrower) {
        this.#set({ thrower: { ...this.#now.thrower, missed: true } });
      }
      for (const follower of this.followers) follower.onCue?.(cue, this.playhead.speed);
      if (cue.kind === "reveal") return this.#reveal(update, before, after);
      if (cue.kind === "run" && cue.hurried) this.#takeDice(cue.roll.horse);
      if (cue.kind !== "arrive" && cue.kind !== "event") return;
      const event = update.events[cue.index];
      if (event.type === "corrected") this.#markUndone(after, event.since);
      this.#answer(event, update.events, before);
      const lines = update.lines.filter((line) => line.at === cue.index);
      for (const line of lines) this.#tell(line, event);
      if (cue.kind === "event") {
        if (cue.event.type === "corrected") this.#set({ call: null, odds: null });
        if (cue.event.type === "started") this.#set({ openedAt: cue.at });
        const silent = cue.hurried && cue.event.type === "turn_lost";
        if (!silent) this.#call(this.#caller.onEvent(cue.event, this.#now.view, after));
      } else if (!cue.hurried) {
        this.#set({ view: { ...before, race: after.race } });
        const { odds, drama, thrower } = this.#now;
        const guest = thrower?.turn === cue.roll.turn && !thrower.missed ? thrower.guest?.name : "";
        const call = this.#caller.onRoll(cue.roll, before, after, odds, drama, guest);
        // The summing-up would replace an ordinary roll's line before it could be read.
        const kept = !update.look || cue.roll.status !== "running" ? call : null;
        this.#call(kept, withMove(kept, cue.roll, after));
      }
    });
  }

  #reveal({ step, ceremony, look }: Update, before: View, view: View): void {
    if (ceremony || view.evening.phase !== before.evening.phase) this.#celebrate(ceremony);
    const stale = view.evening.number !== before.evening.number || !view.evening.settings.show_odds;
    this.#set({
      step,
      view,
      hurried: false,
      ...fieldAt(view.race),
      ...(stale && { odds: null }),
      ...(view.turn?.number !== before.turn?.number && { drama: "plain" }),
      ...(!view.race && { call: null, answer: null, stakes: null, openedAt: null, thrower: null }),
    });
    if (look) this.#dwell({ seconds: look });
    this.#next();
  }

  #dwell(look: { seconds: number }): void {
    this.#set({ look });
    // Beside a real board, the line that says where to put the pawn must stay.
    if (!this.#now.view.game.real_board) this.#call(this.#caller.afterRound(this.#now.view));
    this.clock.after(look.seconds, () => this.#now.look === look && this.#set({ look: null }));
  }

  #foresee({ race, rolls, level }: Drama): void {
    const { view, drama, look } = this.#now;
    if (race !== view.evening.number || rolls !== view.race?.rolls) return;
    this.#set({ drama: level });
    if (level === "big" && drama !== "big" && !look) this.#call(this.#caller.beforeBigThrow(view));
  }

  /** Plays a ceremony from its beat `at`, in place of any that is running. */
  #celebrate(ceremony: Ceremony | null): void {
    this.#beats.stop();
    if (!ceremony || ceremony.at >= ceremony.beats.length) return this.#set({ ceremony: null });
    this.#set({ ceremony });
    const began = this.#beats.now() - ceremony.elapsed;
    this.#beats.play(beatCues(ceremony, began), ({ beat: at }) => {
      if (at === ceremony.beats.length) this.#set({ ceremony: null });
      else if (at > ceremony.at) this.#set({ ceremony: { ...ceremony, at, elapsed: 0 } });
    });
  }

  #skipTo(beat: number): void {
    const { ceremony } = this.#now;
    if (ceremony && beat > ceremony.at) this.#celebrate({ ...ceremony, at: beat, elapsed: 0 });
  }

  /** While the rest of the race is run at once, no horse is shown as taking its turn. */
  #takeDice(horse: number): void {
    const { view } = this.#now;
    if (!view.turn) return;
    const holders = view.turn.holders.map(() => []);
    const turn = { ...view.turn, horse, holders, rollers: [], reach: [], decided: false };
    this.#set({ view: { ...view, turn }, hurried: true, drama: "plain" });
  }

  /** Adds a phrase to the log. `event` is the event that it describes. */
  #log(phrase: Phrase, event?: PublicEvent): void {
    const { log, view } = this.#now;
    const move = event?.type === "rolled" ? { ...event, race: view.evening.number } : undefined;
    const entry = { phrase: inLandmarks(phrase, view.game, move), step: this.#step };
    this.#set({ log: logged(log, { ...entry, roll: move, move }) });
  }

  #markUndone({ evening, race }: View, since?: number): void {
    if (race) this.#set({ log: undoneAfter(this.#now.log, evening.number, race.rolls, since) });
  }

  #answer(event: PublicEvent, events: PublicEvent[], before: View): void {
    const answer = answerIn(event, events, before, this.#now.mine.playing);
    if (!answer) return;
    this.#set({ answer });
    const clear = () => this.#now.answer === answer && this.#set({ answer: null });
    this.clock.after(ANSWER_SECONDS, clear);
  }

  #voice(phrase: Phrase, kind: "call" | "news"): void {
    for (const follower of this.followers) follower.onWords?.(phrase, kind, this.playhead.speed);
  }

  /** The caller may say more `aloud` than the `call`, if the log has the rest already. */
  #call(call: Phrase | null, aloud = call): void {
    if (call) this.#log(call);
    if (!aloud) return;
    this.#set({ call: aloud });
    this.#voice(aloud, "call");
  }

  #tell(line: Line, event: PublicEvent): void {
    // A bot's quip about a roll is not that roll's report.
    this.#log(line, line.tone === "log" ? event : undefined);
    if (line.tone === "log") return;
    const { pace } = this.#now.view.evening;
    const slot = line.tone === "quip" ? "quip" : "news";
    this.#set({ [slot]: line });
    if (line.tone === "loud") this.#voice(line, "news");
    this.clock.after(
      line.tone === "quiet" ? pace.news : pace.loud_news,
      () => this.#now[slot] === line && this.#set({ [slot]: null }),
    );
  }
}
