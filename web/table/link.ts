// The connection to one table: heartbeat, reconnecting, and resending until acknowledged.
import { Refusal } from "../backend/refusal.ts";
import { signal } from "@preact/signals";
import { deviceKey, ownerKey, randomHex } from "../lib/device.ts";
import { complain } from "../ui/Notices.tsx";
import type { Ask, FromTable, ToTable } from "../wire.d.ts";

const HEARTBEAT_MS = 4000;
const ANSWER_MS = 5000;
const PASSING = ["too_many_guesses", "server_busy", "too_many_tables", "table_crowded"];

type Pending = { ask: Ask; settle: (refusal: Refusal | null) => void };

export class Link {
  readonly online = signal(false);
  /** Why the table will not have this device. */
  readonly refusal = signal<Refusal | null>(null);
  #socket: WebSocket | null = null;
  #pending = new Map<string, Pending>();
  #step = 0;
  #attempts = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #closed = new AbortController();

  constructor(readonly code: string, readonly deliver: (message: FromTable) => void) {
    const { signal } = this.#closed;
    // A phone that wakes may hold a socket that died without ever closing.
    addEventListener("online", () => this.#check(), { signal });
    addEventListener("offline", () => this.#ping(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#check(), {
      signal,
    });
    this.#connect();
  }

  /** Resolves once the table has answered, however many connections that takes. */
  ask(ask: Omit<Ask, "id" | "type">): Promise<Refusal | null> {
    const message: Ask = { type: "command", id: randomHex(8), ...ask };
    return new Promise((settle) => {
      this.#pending.set(message.id, { ask: message, settle });
      this.tell(message);
    });
  }

  tell(message: ToTable): void {
    if (this.online.value) this.#socket?.send(JSON.stringify(message));
  }

  close(): void {
    this.#closed.abort();
    this.#hangUp();
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  #connect(): void {
    const url = new URL("ws", location.href.split("#")[0]);
    const socket = this.#socket = new WebSocket(url.href.replace(/^http/, "ws"));
    const hello = { table: this.code, key: deviceKey, owner: ownerKey.value, since: this.#step };
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...hello }));
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    this.#after(2 * ANSWER_MS, () => this.#retry());
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (this.#socket) this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket?.close();
    this.#socket = null;
    this.online.value = false;
  }

  #retry(ms = Math.min(2500, 250 * 2 ** this.#attempts++)): void {
    this.#hangUp();
    this.#after(ms * (0.75 + Math.random() / 2), () => this.#connect());
  }

  #check(): void {
    if (this.#socket) this.#ping();
    else this.#retry(0);
  }

  #ping(): void {
    this.tell({ type: "ping" });
    this.#after(ANSWER_MS, () => this.#retry());
  }

  #receive(message: FromTable): void {
    this.#after(HEARTBEAT_MS, () => this.#ping());
    if (message.type === "done" || message.type === "refused") {
      const refusal = message.type === "refused" ? new Refusal(message.code, message.params) : null;
      if (message.id !== null) {
        this.#pending.get(message.id)?.settle(refusal);
        this.#pending.delete(message.id);
      } else if (refusal && (!this.online.value || refusal.code === "no_such_table")) {
        this.refusal.value = refusal;
        if (PASSING.includes(refusal.code)) this.#retry(7000);
        else this.close();
      } else if (refusal) complain(refusal);
      return;
    }
    if (message.type === "welcome" || message.type === "update") this.#step = message.step;
    if (message.type === "welcome") {
      this.#attempts = 0;
      this.refusal.value = null;
      this.online.value = true;
      for (const { ask } of this.#pending.values()) this.tell(ask);
    }
    this.deliver(message);
  }
}
