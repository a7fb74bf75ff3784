// The presentation queue. Messages wait here, so that nothing on screen gets ahead of the dice.
import { signal } from "@preact/signals";
import { stillness } from "../lib/device.ts";
import { sum } from "../lib/range.ts";
import type { FromTable, PublicEvent, Rolled, Update, View, Welcome } from "../wire.d.ts";
import { callEvent, callRoll } from "./caller.ts";
import { Witness } from "./fingerprint.ts";
import { newsOf, reportOf } from "./news.ts";
import type { Line, Scene } from "./scene.ts";
import { sound, speak } from "./sound.ts";

const LOG_LENGTH = 400;
const HOPELESS_BACKLOG = 8;
const HURRY_SECONDS = 2.5;
const [NEWS_MS, LOUD_NEWS_MS] = [3000, 6000];

type Cue = { type: "cue"; run: () => void };

export class Stage {
  readonly scene = signal<Scene | null>(null);
  readonly witness: Witness;
  #queue: (FromTable | Cue)[] = [];
  #playing = false;
  #skipping = false;
  #wake = () => {};
  #lines = 0;

  constructor(code: string) {
    this.witness = new Witness(code);
  }

  push(message: FromTable | Cue): void {
    this.#queue.push(message);
    if (message.type === "welcome") this.skip();
    if (!this.#playing) this.#play();
  }

  /** Show everything that is waiting at once. */
  skip(): void {
    this.#skipping = this.#playing;
    this.#wake();
  }

  close(): void {
    this.#queue = [];
    this.skip();
  }

  get #now(): Scene {
    return this.scene.value!;
  }

  #set(changes: Partial<Scene>): void {
    this.scene.value = { ...this.#now, ...changes };
  }

  /** A screen that falls behind plays faster, and one that nobody sees does not wait at all. */
  get #tempo(): number {
    const behind = this.#queue.filter((m) => m.type === "update" && m.view.race).length;
    const unseen = this.#skipping || document.hidden || behind > HOPELESS_BACKLOG;
    return unseen ? 0 : 1 / (1 + behind / 2);
  }

  async #wait(seconds: number): Promise<void> {
    const ms = seconds * this.#tempo * 1000;
    if (ms === 0) return;
    await new Promise<void>((wake) => setTimeout(this.#wake = wake, ms));
  }

  async #play(): Promise<void> {
    this.#playing = true;
    try {
      for (let message; (message = this.#queue.shift());) {
        if (message.type === "welcome") this.#welcome(message);
        else if (message.type === "update") await this.#update(message);
        else if (message.type === "cue") message.run();
        else if (message.type === "yours") this.#set({ mine: message.mine });
        else if (message.type === "odds") this.#set({ odds: message });
        else if (message.type === "room") {
          const { countdown } = message;
          this.#set({
            room: message,
            deadline: countdown === null ? null : Date.now() + countdown * 1000,
          });
        }
      }
    } finally {
      this.#playing = this.#skipping = false;
    }
  }

  #welcome({ step, view, mine, missed }: Welcome): void {
    const { room = null, log = [] } = this.scene.value ?? {};
    const idle = { deadline: null, odds: null, stride: 0, action: null, call: null, news: null };
    this.scene.value = { step, view, mine, room, log, spots: view.race?.runners ?? [], ...idle };
    this.witness.resume(missed, view.evening.number);
    for (const event of missed) {
      if (event.type === "rolled") this.#note(reportOf(event, view));
    }
  }

  async #update({ step, events, view: changed }: Update): Promise<void> {
    const before = this.#now.view;
    const after: View = { ...before, ...changed };
    const hurried = events.some((event) => event.type === "hurried");
    for (const event of events) {
      if (event.type === "rolled" && hurried) {
        this.#takeDice(event.horse);
        this.#move(event, 0);
        this.#note(reportOf(event, after));
        await this.#wait(Math.min(0.12, HURRY_SECONDS / events.length));
      } else if (event.type === "rolled") await this.#roll(event, before, after);
      else if (!(hurried && event.type === "turn_lost")) {
        await this.#happen(event, before, after, events);
      }
      this.witness.see(event);
    }
    const stale = after.evening.number !== before.evening.number ||
      !after.evening.settings.show_odds;
    this.#set({
      step,
      view: after,
      spots: after.race?.runners ?? [],
      action: null,
      ...(stale && { odds: null }),
      ...(!after.race && { call: null }),
    });
  }

  /** While the rest is run at once, nobody has a go. */
  #takeDice(horse: number): void {
    const { view } = this.#now;
    if (!view.turn) return;
    const holders = view.turn.holders.map(() => []);
    const turn = { ...view.turn, horse, holders, rollers: [], reach: [], decided: false };
    this.#set({ view: { ...view, turn } });
  }

  #move({ horse, distance, status }: Rolled, stride: number): void {
    const spots = this.#now.spots.map((spot, at) => at === horse ? { distance, status } : spot);
    this.#set({ spots, stride });
  }

  async #roll(roll: Rolled, before: View, after: View): Promise<void> {
    const { pace } = before.evening;
    const { horse, player, by_host: byHost } = roll;
    const odds = this.#now.odds;
    if (before.game.dice === "digital") {
      this.#set({ action: { kind: "air", horse, player, byHost, dice: roll.faces.length } });
      this.#sound("dice", pace.dice);
      await this.#wait(pace.dice);
    }
    const running = sum(roll.faces) * pace.square;
    this.#set({ action: { kind: "landed", horse, player, byHost, roll } });
    this.#move(roll, stillness.value ? 0 : pace.square * this.#tempo * 1000);
    this.#sound("hooves", running);
    await this.#wait(running);

    this.#set({ view: { ...before, race: after.race } });
    if (roll.status !== "running") this.#sound(roll.status);
    const [report, call] = [reportOf(roll, after), callRoll(roll, before, after, odds)];
    this.#note(report);
    if (call) this.#call(call);
    else this.#set({ call: report });
    await this.#wait(pace.beat + (roll.status === "running" ? 0 : pace.drama));
  }

  async #happen(event: PublicEvent, before: View, after: View, step: PublicEvent[]): Promise<void> {
    const news = newsOf(event, before, after, step);
    if (news) this.#announce(news);
    if (event.type === "corrected") this.#set({ stride: 0, call: null, odds: null });
    const call = callEvent(event, before, after);
    if (call) this.#call(call);
    if (event.type === "started") this.#sound("bell");
    if (event.type === "race_ended") this.#sound("fanfare");
    if (event.type === "turn_lost") this.#set({ action: { kind: "waiting", horse: event.horse } });
    if (event.type === "turn_lost" || event.type === "race_ended") {
      await this.#wait(before.evening.pace.drama);
    }
  }

  #note(line: Line): void {
    this.#set({ log: [...this.#now.log.slice(1 - LOG_LENGTH), { id: ++this.#lines, line }] });
  }

  #call(line: Line): void {
    this.#note(line);
    this.#set({ call: line });
    if (this.#tempo) speak(line());
  }

  #announce(news: NonNullable<Scene["news"]>): void {
    this.#note(news.line);
    this.#set({ news });
    if (news.loud) this.#sound("chime");
    if (news.loud && this.#tempo) speak(news.line());
    setTimeout(
      () => this.#now.news === news && this.#set({ news: null }),
      news.loud ? LOUD_NEWS_MS : NEWS_MS,
    );
  }

  #sound(name: Parameters<typeof sound>[0], seconds = 0): void {
    if (this.#tempo) sound(name, seconds * this.#tempo);
  }
}
