// Sends taps to the table. A tap counts once, is shown while it waits, and gets an answer.
import { signal } from "@preact/signals";
import type { Connection, Question } from "../../core/backend/connection.ts";
import { Refusal } from "../../core/backend/refusal.ts";
import type { Clock } from "../../core/clock.ts";
import { clearComplaint, complain } from "../../core/controls/Notices.tsx";
import { Taps } from "../../core/controls/taps.ts";
import type { Request, View } from "../../wire.d.ts";
import type { Playback } from "./playback.ts";

/** These mean the same whichever race is on when they arrive. */
const FOR_ANY_RACE = [
  "sit",
  "use_pass",
  "issue_pass",
  "issue_host_pass",
  "set_programme",
  "adjust",
  "take_host",
  "pass_host",
  "set_bot",
  "take_seat",
  "knock",
  "answer_knock",
  "join_stand",
  "bring_back_guest",
  "edit_guest",
  "remove_guest",
  "issue_guest_pass",
  "use_guest_pass",
  "simulate_guests",
];

/** Several people may tap these, and being second is no mistake. */
const FOR_ANYONE = ["start", "next_race", "run_rest"];

/** These can safely wait for a lost connection, because they name their roll or their betting. */
const ABLE_TO_WAIT = [
  "throw",
  "type_roll",
  "correct",
  "bet",
  "withdraw_bet",
  "vote",
  "fill_schedina",
  "withdraw_schedina",
  "ready",
];

/** A banner appears when an answer takes longer than this. */
const SLOW_SECONDS = 1.5;

function raceOf(command: Question["command"], view: View): number | null {
  return FOR_ANY_RACE.includes(command.type) ? null : view.evening.number;
}

export class Commands {
  /** How many commands have been waiting for their answer for a while. */
  readonly slow = signal(0);
  #taps: Taps<boolean>;

  constructor(
    readonly clock: Clock,
    readonly connection: Pick<Connection, "ask" | "online">,
    readonly playback: Pick<Playback, "push">,
  ) {
    this.#taps = new Taps(clock);
  }

  /** Resolves to whether the table took the command. `view` is what was on screen at the tap. */
  send(command: Request, view: View): Promise<boolean> {
    const who = "player" in command ? view.seats[command.player ?? -1]?.name : undefined;
    return this.#tap({ command, race: raceOf(command, view), who });
  }

  /** The same for the grandstand, where a `player` is a guest's number. */
  sendToStand(command: Request, view: View): Promise<boolean> {
    return this.#tap({ type: "stand", command, race: raceOf(command, view) });
  }

  #tap(ask: Question): Promise<boolean> {
    if (ask.command.type !== "bet") {
      return this.#taps.once(JSON.stringify(ask), () => this.#ask(ask));
    }
    // Two taps on a chip are two chips.
    this.#taps.forget();
    return this.#ask(ask);
  }

  async #ask(ask: Question): Promise<boolean> {
    const answer = await this.#answer(ask);
    if (!(answer instanceof Refusal)) {
      clearComplaint();
      return true;
    }
    this.#taps.forget();
    const beaten = FOR_ANYONE.includes(ask.command.type) &&
      /^(phase_|other_race)/.test(answer.code);
    // Queued, because "the race is over" would give away a roll that is still in the air.
    if (!beaten) this.playback.push({ type: "callback", run: () => complain(answer) });
    return false;
  }

  async #answer(ask: Question) {
    // Any other command, kept for later, would act on a table that has moved on.
    if (!this.connection.online.peek() && !ABLE_TO_WAIT.includes(ask.command.type)) {
      return new Refusal("offline");
    }
    let counted = 0;
    const cancel = this.clock.after(SLOW_SECONDS, () => this.slow.value += counted = 1);
    const answer = await this.connection.ask(ask);
    cancel();
    this.slow.value -= counted;
    return answer;
  }
}
