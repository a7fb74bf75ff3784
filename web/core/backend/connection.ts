// The connection to a table sends heartbeats, reconnects, and resends commands until they are
// answered.
import { signal } from "@preact/signals";
import type { Ask, Done, FromTable, ToTable } from "../../wire.d.ts";
import type { Cancel, Clock } from "../clock.ts";
import { randomHex } from "../random.ts";
import type { Channel, ChannelListener } from "./backend.ts";
import { Refusal } from "./refusal.ts";

const SECONDS = {
  heartbeat: 4,
  answer: 5,
  firstRetry: 0.25,
  longestRetry: 2.5,
  busy: 7,
  afterWaking: 0.3,
  longestAfterWaking: 2,
  unreachable: 6,
};
const TEMPORARY = [
  "table_paused",
  "table_away",
  "family_has_many_tables",
  "address_has_many_tables",
  "address_has_many_screens",
  "hello_first",
  "too_many_guesses",
  "server_busy",
  "too_many_tables",
  "table_crowded",
];

/** A command for the table, or for its grandstand. */
export type Question = Omit<Ask, "id" | "type"> & Partial<Pick<Ask, "type">>;

type Pending = { ask: Ask; settle: (answer: Done | Refusal) => void };

type Wiring = {
  clock: Clock;
  open: (since: number, listener: ChannelListener) => Channel;
  /** This is called with every message except the answers to `ask`. */
  onMessage: (message: FromTable) => void;
  /** This is called with a refusal that answers no command and leaves the connection open. */
  onRefusal: (refusal: Refusal) => void;
};

export class Connection {
  readonly online = signal(false);
  /** True once nothing has answered for long enough that the screen should explain it. */
  readonly unreachable = signal(false);
  /** This holds the reason when the table does not admit this device. */
  readonly refusal = signal<Refusal | null>(null);
  #channel: Channel | null = null;
  #pending = new Map<string, Pending>();
  #step = 0;
  #attempts = 0;
  #openedAt = 0;
  /** A phone that has woken waits this long for a pong. The wait is longer on a slow network. */
  #pongSeconds = SECONDS.afterWaking;
  #cancelTimer?: Cancel;
  #cancelCheck?: Cancel;
  #cancelPatience?: Cancel;
  #closed = false;

  constructor(readonly wiring: Wiring) {
    this.#connect();
  }

  /** Resolves once the table has answered, however many connections that takes. */
  ask(ask: Question): Promise<Done | Refusal> {
    const message = { type: "command", id: randomHex(8), ...ask } as Pending["ask"];
    return new Promise((settle) => {
      this.#pending.set(message.id, { ask: message, settle });
      this.tell(message);
    });
  }

  /** Sends a message that needs no answer. While offline it is dropped. */
  tell(message: ToTable): void {
    if (this.online.peek()) this.#channel?.send(message);
  }

  /**
   * Tests the connection. A socket can die without closing when a phone sleeps or changes network.
   */
  check(): void {
    if (this.#closed) return;
    this.#attempts = 0;
    if (!this.online.peek()) return this.#retry(0);
    this.tell({ type: "ping" });
    // Only a pong proves that the socket is alive, since other messages may date from before the
    // sleep.
    this.#cancelCheck?.();
    this.#cancelCheck = this.wiring.clock.after(this.#pongSeconds, () => this.#retry(0));
  }

  close(): void {
    this.#closed = true;
    this.#cancelPatience?.();
    this.#disconnect();
  }

  #after(seconds: number, action: () => void): void {
    this.#cancelTimer?.();
    this.#cancelTimer = this.wiring.clock.after(seconds, action);
  }

  #connect(): void {
    this.#cancelPatience ??= this.wiring.clock.after(
      SECONDS.unreachable,
      () => this.unreachable.value = true,
    );
    this.#after(2 * SECONDS.answer, () => this.#retry());
    this.#openedAt = this.wiring.clock.now();
    this.#channel = this.wiring.open(this.#step, {
      onMessage: (message) => this.#receive(message),
      onClose: () => this.#retry(),
    });
  }

  #disconnect(): void {
    this.#cancelTimer?.();
    this.#cancelCheck?.();
    this.#channel?.close();
    this.#channel = null;
    this.online.value = false;
  }

  /** The wait is partly random, so that the phones in a room do not all reconnect at once. */
  #retry(wait = Math.min(SECONDS.longestRetry, SECONDS.firstRetry * 2 ** this.#attempts++)): void {
    this.#disconnect();
    this.#after(wait * (0.75 + Math.random() / 2), () => this.#connect());
  }

  #ping(): void {
    this.tell({ type: "ping" });
    this.#after(SECONDS.answer, () => this.#retry());
  }

  #settle(id: string, answer: Done | Refusal): void {
    this.#pending.get(id)?.settle(answer);
    this.#pending.delete(id);
  }

  #refused(refusal: Refusal): void {
    if (this.online.peek() && refusal.code !== "no_such_table") {
      return this.wiring.onRefusal(refusal);
    }
    this.refusal.value = refusal;
    if (TEMPORARY.includes(refusal.code)) this.#retry(SECONDS.busy);
    else this.close();
  }

  #receive(message: FromTable): void {
    this.#after(SECONDS.heartbeat, () => this.#ping());
    this.#cancelPatience?.();
    this.#cancelPatience = undefined;
    this.unreachable.value = false;
    if (message.type === "pong") this.#cancelCheck?.();
    if (message.type === "done") return this.#settle(message.id, message);
    if (message.type === "refused") {
      const refusal = new Refusal(message.code, message.params);
      return message.id === null ? this.#refused(refusal) : this.#settle(message.id, refusal);
    }
    if (message.type === "welcome" || message.type === "update") this.#step = message.step;
    if (message.type === "welcome") {
      const took = Math.min(this.wiring.clock.now() - this.#openedAt, SECONDS.longestAfterWaking);
      this.#pongSeconds = Math.max(took, SECONDS.afterWaking);
      this.#attempts = 0;
      this.refusal.value = null;
      this.online.value = true;
      for (const { ask } of this.#pending.values()) this.tell(ask);
    }
    this.wiring.onMessage(message);
  }
}
