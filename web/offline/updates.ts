// This module installs the site for offline play, and moves to a new version between evenings.
import { effect, signal } from "@preact/signals";
import { backend } from "../core/backend/index.ts";
import { route } from "../core/route.ts";
import { state } from "./engine.ts";
import { versionsIn } from "./versions.ts";

/** An unfinished game that nobody has played for this long no longer holds up an update. */
const EVENING_HOURS = 12;

const folder = new URL(".", location.href).href;

/** True once this browser holds every file. */
export const installed = signal(false);

async function eveningUnderWay(): Promise<boolean> {
  const since = Date.now() / 1000 - EVENING_HOURS * 3600;
  const { games } = await backend.savedGames(0);
  return games.some(({ summary, updated }) => summary.phase !== "ended" && updated > since);
}

async function moveOn(): Promise<void> {
  const versions = await versionsIn(folder);
  installed.value = versions.length > 0;
  if (versions.length < 2) return;
  // A version that cannot start is replaced even in the middle of an evening.
  const broken = state.value === "start" || state.value === "data";
  const idle = state.value === "ready" && !await eveningUnderWay() && !route.value.length;
  if (!broken && !idle) return;
  for (const old of versions.slice(0, -1)) await caches.delete(old);
  location.reload();
}

/** Plain HTTP has no service worker: there the site plays, but only with a connection. */
export function keepInstalled(): void {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  // Failing is harmless: the browser is offline, or has no room. The next visit tries again.
  const look = () => moveOn().catch(() => {});
  const install = () => serviceWorker.register("offline.js").then((it) => it.update()).catch(look);
  serviceWorker.addEventListener("controllerchange", look);
  // This waits for the engine, so that the download for offline play does not compete with it.
  effect(() => {
    if (state.value !== "loading" && !route.value.length) look();
  });
  effect(() => void (state.value !== "loading" && install()));
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && state.value !== "loading") install();
  });
}
