// The service worker keeps every file, for playing offline. It serves the oldest version that it
// holds instead of its own, because a browser starts a new service worker as soon as the last tab
// closes, which may be in the middle of an evening.
import { prefixOf, versionsIn } from "./versions.ts";

/** scripts/site.py puts this in front of the script. `files` maps paths to their hashes. */
declare const BUILD: { version: string; files: Record<string, string> };

type WorkerEvent = {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
};
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const folder = self.registration.scope;
const own = prefixOf(folder) + BUILD.version;

/** Hashes keep out a half-published site. The HTML page has none, since some hosts add to it. */
async function install(): Promise<void> {
  const requests = Object.entries(BUILD.files).map(([path, hash]) =>
    new Request(path, {
      integrity: path.endsWith(".html") ? "" : hash,
      // The engine's files are named by their content, so a copy from the first load is good.
      cache: path.startsWith("engine/") ? "force-cache" : "no-cache",
    })
  );
  await (await caches.open(own)).addAll(requests);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const [inUse] = await versionsIn(folder);
  for (const name of await caches.keys()) {
    if (name.startsWith(prefixOf(folder)) && name !== inUse && name !== own) {
      await caches.delete(name);
    }
  }
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const [cacheName] = await versionsIn(folder);
  const address = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = cacheName && await caches.match(address, { cacheName, ignoreVary: true });
  if (!kept) return fetch(request);
  // A page cannot be opened from an answer that was redirected, as some hosts do with index.html.
  const copy = new Response(kept.body, kept);
  // Otherwise a tab that moves to a new version may take the old script from its memory.
  copy.headers.set("cache-control", "no-store");
  return copy;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(folder)) event.respondWith(answer(event.request));
});
