// This module asks the browser to keep the games, and decides when to suggest a backup instead.
import { signal } from "@preact/signals";
import { remembered } from "../core/device.ts";

/** True in Safari, and in every browser on an iPhone or iPad. */
export const erasesUnvisited = navigator.vendor === "Apple Computer, Inc.";
/** True once the browser has been asked to keep the games, and has not agreed. */
const atRisk = signal(false);
/** When a backup was last saved or the reminder was put off, in seconds. */
const lastAnswered = remembered("backup_answered", 0);

/** Some browsers put `persist` to the user as a question, so it is called only at a table. */
export async function checkKeeping(how: "persist" | "persisted"): Promise<void> {
  const agreed = await navigator.storage?.[how]().catch(() => false);
  // Safari does not erase a site that has been added to the home screen.
  const installed = erasesUnvisited && matchMedia("(display-mode: standalone)").matches;
  atRisk.value = !agreed && !installed;
}

export function putOffReminder(): void {
  lastAnswered.value = Date.now() / 1000;
}

/** `played` is when a game last changed, in seconds. */
export function reminderIsDue(played: number, atTable: boolean): boolean {
  // Safari's users are asked once an evening at the table, and again after they have played.
  const quietDays = !erasesUnvisited ? 30 : atTable ? 0.5 : 0;
  return atRisk.value && played > lastAnswered.value + quietDays * 86_400;
}
