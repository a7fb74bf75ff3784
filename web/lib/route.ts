// Routes live after the #, which is never sent: codes, passes and keys stay out of logs.
import { Cell } from "./cell.ts";
import { ownerKey } from "./device.ts";

function read(): string[] {
  const owner = location.hash.match(/^#owner=([\w-]+)/);
  if (owner) {
    ownerKey.set(owner[1]);
    history.replaceState(null, "", "#/");
  }
  return location.hash.slice(2).split("/").filter(Boolean);
}

export const route = new Cell(read());
addEventListener("hashchange", () => {
  route.set(read());
  scrollTo(0, 0);
});

export function go(path: string, replace = false): void {
  if (replace) location.replace(`#/${path}`);
  else location.hash = `#/${path}`;
}
