// Safari erases a page's storage after seven days without a visit, but not a server's cookie.
// The server therefore keeps a copy of this device's keys and tables in one (server/identity.py).
import { effect } from "@preact/signals";
import { deviceKey, myTables, ownerKey, storedKey } from "./device.ts";

type Identity = { key: string; owner: string | null; tables: string[] };

const RETRY_MS = 1000;

function ask(action: "keep" | "recover", body: object): Promise<Response> {
  const headers = { "x-galoppo-key": deviceKey, "x-galoppo-owner": ownerKey.peek() ?? "" };
  const options = { method: "POST", headers, body: JSON.stringify(body), keepalive: true };
  return fetch(`api/galoppo-identity/${action}`, options);
}

/** Asks until the server answers, because a new key would overwrite the one in the cookie. */
async function recover(): Promise<Identity | null> {
  while (true) {
    try {
      const response = await ask("recover", {});
      if (response.status < 500) return response.ok ? await response.json() : null;
    } catch { /* the network has failed, so ask again */ }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

/** Settles which key this device uses. A device that has a stored key waits for nothing. */
export async function settleIdentity(hasServer: boolean): Promise<void> {
  const found = hasServer && !storedKey.value ? await recover() : null;
  if (found) {
    ownerKey.value ??= found.owner;
    myTables.value = [...new Set([...myTables.value, ...found.tables])];
  }
  // Another tab may have stored a key while this one was waiting.
  storedKey.value ||= found?.key ?? deviceKey;
  if (!hasServer) return;
  effect(() => {
    // Reading these signals makes the cookie follow every change to them.
    void [storedKey.value, ownerKey.value];
    ask("keep", { tables: myTables.value }).catch(() => {/* the next visit renews it */});
  });
}
