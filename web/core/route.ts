// Routes live after the #, which is never sent: codes, passes and keys stay out of logs.
import { signal } from "@preact/signals";
import { ownerKey } from "./device.ts";

function read(): string[] {
  const owner = location.hash.match(/^#owner=([\w-]+)/);
  if (owner) {
    ownerKey.value = owner[1];
    history.replaceState(null, "", "#/");
  }
  return location.hash.slice(2).split("/").filter(Boolean);
}

export const route = signal(read());
addEventListener("hashchange", () => {
  route.value = read();
  scrollTo(0, 0);
});

export function go(path: string, replace = false): void {
  if (replace) location.replace(`#/${path}`);
  else location.hash = `#/${path}`;
}
