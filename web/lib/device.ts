// What this browser remembers. Storage can be refused, and then it lasts for the visit only.
import { Cell } from "./cell.ts";

export function remembered<T>(name: string, initial: T): Cell<T> {
  const key = `galoppo.${name}`;
  const cell = new Cell(initial);
  try {
    cell.value = JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
  } catch { /* keep the initial value */ }
  cell.watch(() => {
    try {
      localStorage.setItem(key, JSON.stringify(cell.value));
    } catch { /* see above */ }
  });
  return cell;
}

/** Unlike randomUUID, getRandomValues also exists over plain HTTP. */
export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, "0")).join("");
}

const key = remembered("key", randomHex(16));
key.set(key.value);
export const deviceKey = key.value;
export const ownerKey = remembered<string | null>("owner", null);
export const myName = remembered("name", "");
export const myTables = remembered<string[]>("tables", []);

export function rememberTable(code: string): void {
  myTables.set([code, ...myTables.value.filter((other) => other !== code)].slice(0, 6));
}

export function forgetTable(code: string): void {
  myTables.set(myTables.value.filter((other) => other !== code));
}

function media(query: string): Cell<boolean> {
  const list = matchMedia(query);
  const cell = new Cell(list.matches);
  list.addEventListener("change", () => cell.set(list.matches));
  return cell;
}

export const small = media("(max-width: 599px), (max-height: 499px)");
export const stillness = media("(prefers-reduced-motion: reduce)");

// Phones start quiet, so that a room does not hear seven callers.
export const soundOn = remembered("sound", !small.value);
export const voiceOn = remembered("voice", !small.value);
