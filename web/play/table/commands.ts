// This sends taps to the table. A tap counts once, is shown while it waits, and gets an answer.
import { signal } from "@preact/signals";
import type { Connection, Question } from "../../core/backend/connection.ts";
import { Refusal } from "../../core/backend/refusal.ts";
import type { Clock } from "../../core/clock.ts";
import { clearComplaint, complain } from "../../core/controls/Notices.tsx";
import { Taps } from "../../core/controls/taps.ts";
import type { Request, View } from "../../wire.d.ts";
import type { Playback } from "./playback.ts";

/** These commands mean the same whichever race is on when they arrive. */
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

/** Several people may send these commands together, so a late one shows no error. */
const FOR_ANYONE = ["start", "next_race", "run_rest"];

/** These commands can wait out a lost connection, because they name their roll or their race. */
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
  /** This counts the commands that have been waiting a while for their answer. */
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

  /** Works like `send`, for a command to the grandstand, where `player` is a guest's number. */
  sendToGrandstand(command: Request, view: View): Promise<boolean> {
    return this.#tap({ type: "stand", command, race: raceOf(command, view) });
  }

  #tap(ask: Question): Promise<boolean> {
    if (ask.command.type !== "bet") {
      return this.#taps.once(JSON.stringify(ask), () => this.#ask(ask));
    }
    // A second tap on a chip bets a second chip, so it is not a repeat.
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
    // The refusal is queued, because "the race is over" would give away a roll still in the air.
    if (!beaten) this.playback.push({ type: "callback", run: () => complain(answer) });
    return false;
  }

  async #answer(ask: Question) {
    // Any other command, kept for later, would act on a table that has moved on.
    if (!this.connection.online.peek() && !ABLE_TO_WAIT.includes(ask.command.type)) {
      return new Refusal("offline");
    }
    // The table holds a purchase until the roll has been shown, and the ticket itself says so.
    if (ask.command.type === "buy_ticket") return this.connection.ask(ask);
    let counted = 0;
    const cancel = this.clock.after(SLOW_SECONDS, () => this.slow.value += counted = 1);
    const answer = await this.connection.ask(ask);
    cancel();
    this.slow.value -= counted;
    return answer;
  }
}
