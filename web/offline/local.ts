// This transport reaches the service in the browser's own worker, for the static site.
import type { ChannelListener, Transport } from "../core/backend/backend.ts";
import { Refusal } from "../core/backend/refusal.ts";
import { startEngine, tell } from "./engine.ts";
import { checkKeeping, putOffReminder } from "./keeping.ts";
import type { FromEngine } from "./messages.ts";

type Answer = Extract<FromEngine, { type: "answer" }>["answer"];

const calls = new Map<number, (answer: Answer) => void>();
const listeners = new Map<number, ChannelListener>();
let lastId = 0;

export function startLocal(): void {
  startEngine((message) => {
    if (message.type === "answer") calls.get(message.id)?.(message.answer);
    if (message.type === "closed") listeners.get(message.channel)?.onClose();
    if (message.type === "message") {
      listeners.get(message.channel)?.onMessage(JSON.parse(message.text));
    }
  });
}

/** Runs an operation of the service by its name in Python, once the engine is ready. */
async function call<T>(name: string, given: unknown[], signal?: AbortSignal): Promise<T> {
  const id = ++lastId;
  const values = given.map((it) => it instanceof File ? it : JSON.stringify(it ?? null));
  signal?.addEventListener("abort", () => tell({ type: "abandon", id }));
  const answer = await new Promise<Answer>((settle) => {
    calls.set(id, settle);
    tell({ type: "call", id, name, values });
  });
  calls.delete(id);
  if (answer === null) throw new Refusal("engine_error");
  if (typeof answer !== "string") return new Blob([answer]) as T;
  const { value, failure } = JSON.parse(answer);
  if (failure) throw new Refusal(failure.code, failure.params, failure.message);
  return value;
}

export const local: Transport = {
  async call({ name }, values, signal) {
    const answer = await call(name, values, signal);
    if (name === "backup") putOffReminder();
    return answer;
  },

  openChannel(table, since, listener) {
    const channel = ++lastId;
    listeners.set(channel, listener);
    tell({ type: "open", channel, table, since });
    checkKeeping("persist");
    return {
      send: (message) => tell({ type: "send", channel, text: JSON.stringify(message) }),
      close() {
        listeners.delete(channel);
        tell({ type: "close", channel });
      },
    };
  },
};
