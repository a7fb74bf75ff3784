// This module keeps what the browser remembers. Without storage, that lasts until the page closes.
import { type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { randomHex } from "./random.ts";

const kept = new Map<string, Signal<unknown>>();

// Adopts a value that another tab has stored, so that this tab's next change does not undo it.
function takeOver(key: string): void {
  const state = kept.get(key);
  try {
    const stored = localStorage.getItem(key);
    if (state && stored !== null) state.value = JSON.parse(stored);
  } catch { /* keep this tab's value */ }
}
addEventListener("storage", ({ key }) => key && takeOver(key));
// A page that Back restores from memory has missed the storage events sent meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && [...kept.keys()].forEach(takeOver));

/** Returns the one signal that has this name. Its value is stored only once it has changed. */
export function remembered<T>(name: string, initial: T): Signal<T> {
  const key = `galoppo.${name}`;
  if (kept.has(key)) return kept.get(key) as Signal<T>;
  try {
    initial = JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
  } catch { /* keep the initial value */ }
  const state = signal(initial);
  let last = initial;
  state.subscribe((value) => {
    try {
      if (value !== last) localStorage.setItem(key, JSON.stringify(last = value));
    } catch { /* the value lasts until the page is closed */ }
  });
  kept.set(key, state);
  return state;
}

/** True if the value remembered under this name will outlast the page. */
export function isStored(name: string): boolean {
  const key = `galoppo.${name}`;
  try {
    return localStorage.getItem(key) === JSON.stringify(kept.get(key)?.peek());
  } catch {
    return false;
  }
}

/** This is empty on a new or erased device, until `settleIdentity` has recovered or made a key. */
export const storedKey = remembered("key", "");
/** Requests carry this key. It follows the stored key, so that all of a browser's tabs agree. */
export let deviceKey = storedKey.value || randomHex(16);
storedKey.subscribe((key) => void (deviceKey = key || deviceKey));

export const ownerKey = remembered<string | null>("owner", null);
export const myName = remembered("name", "");
export const myTables = remembered<string[]>("tables", []);

/** This limit is seldom reached, because the first page forgets old games that are over. */
const MOST_TABLES = 50;

export function rememberTable(code: string): void {
  myTables.value = [code, ...myTables.value.filter((other) => other !== code)].slice(
    0,
    MOST_TABLES,
  );
}

export function forgetTable(code: string): void {
  myTables.value = myTables.value.filter((other) => other !== code);
}

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const state = signal(list.matches);
  list.addEventListener("change", () => state.value = list.matches);
  return state;
}

export const small = media("(max-width: 599px), (max-height: 499px)");
export const touched = media("(pointer: coarse)");
export const stillness = media("(prefers-reduced-motion: reduce)");

/** True on a server that anybody on the internet can reach, which says so in the page's head. */
export const isPublic = Boolean(globalThis.document?.querySelector("meta[name=galoppo-public]"));

/** Whether this device plays sound. While it is null, the table decides. */
export const soundChoice = remembered<boolean | null>("sound", null);

/** True if this phone shows the race even when the table has a big screen. */
export const raceOnPhone = remembered("race_on_phone", false);
export const showChances = remembered("chances", false);
