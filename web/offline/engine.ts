// This module starts the engine's worker and tracks its state. Only one tab may run it at a time.
import { signal } from "@preact/signals";
import type { FromEngine, StorageTrouble, ToEngine } from "./messages.ts";

type Stopped = "elsewhere" | "download" | "start" | "data";

export const state = signal<"loading" | "ready" | Stopped>("loading");
export const downloaded = signal(0);
export const storageTrouble = signal<StorageTrouble | null>(null);
/** Closing the notice does not end the trouble, and each failed write brings it back. */
export const troubleShown = signal(false);

const LOCK = `galoppo ${new URL(".", location.href).pathname}`;
// After a reload, the page that has gone may hold the lock for a moment longer.
const LOCK_WAIT_MS = 2000;

let worker: Worker | undefined;
const early: ToEngine[] = [{ type: "start" }];

export function tell(message: ToEngine): void {
  if (worker) worker.postMessage(message);
  else early.push(message);
}

function stop(why: Stopped): void {
  worker?.terminate();
  state.value = why;
}

function run(onMessage: (message: FromEngine) => void): void {
  worker = new Worker("engine.js", { type: "module" });
  worker.onerror = () => stop("start");
  worker.onmessage = ({ data }: MessageEvent<FromEngine>) => {
    if (data.type === "progress") downloaded.value = data.share;
    else if (data.type === "ready") state.value = "ready";
    else if (data.type === "failed") stop(data.why);
    else if (data.type === "displaced") stop("elsewhere");
    else if (data.type === "storage") {
      storageTrouble.value = data.trouble;
      troubleShown.value = true;
    } else onMessage(data);
  };
  early.splice(0).forEach(tell);
}

/**
 * Starts the engine. Plain HTTP has no locks, so there the newest tab takes over: see `SavedGames`.
 */
export function startEngine(onMessage: (message: FromEngine) => void): void {
  if (!navigator.locks) return run(onMessage);
  const waiting = new AbortController();
  setTimeout(() => waiting.abort(), LOCK_WAIT_MS);
  navigator.locks.request(LOCK, { signal: waiting.signal }, () => {
    run(onMessage);
    return new Promise(() => {});
  }).catch((error) => {
    // A browser that refuses a site its storage refuses it locks too.
    if (error.name === "SecurityError") run(onMessage);
    else stop("elsewhere");
  });
}

export async function takeOver(): Promise<void> {
  await navigator.locks?.request(LOCK, { steal: true }, () => {});
  location.reload();
}
