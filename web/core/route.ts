// A route follows the #, which browsers never send, so codes, passes and keys stay out of logs.
// On a public server a table's route is `t/CODE-SECRET`. Pages see only the code.
import { signal } from "@preact/signals";
import { ownerKey } from "./device.ts";

const TABLE = /^(t|tv|guest|team|night)\/([a-z]+)(?:-([\da-f]{8,64}))?(?=\W|$)/i;

/** The secrets of tables' links, by code. The address bar keeps the current one over a reload. */
const secrets = signal<Record<string, string>>({});

export const linkSecret = (code: string): string | undefined => secrets.value[code.toUpperCase()];

/** Puts the table's secret, if there is one, into a route such as `guest/CODE/PASS`. */
export function withSecret(path: string): string {
  return path.replace(TABLE, (whole, page, code, given) => {
    const secret = given ?? linkSecret(code);
    return secret ? `${page}/${code}-${secret}` : whole;
  });
}

/** Keeps a table's secret, and shows it in the address, which people copy to invite others. */
export function learnSecret(code: string, secret?: string | null): void {
  if (secret && secret !== linkSecret(code)) {
    secrets.value = { ...secrets.value, [code.toUpperCase()]: secret };
  }
  const path = location.hash.slice(2);
  const shown = withSecret(path.replace(TABLE, "$1/$2"));
  if (shown !== path) history.replaceState(null, "", `#/${shown}`);
}

function read(): string[] {
  const owner = location.hash.match(/^#owner=([\w-]+)/);
  if (owner) {
    ownerKey.value = owner[1];
    history.replaceState(null, "", "#/");
  }
  const [, , code, secret] = location.hash.slice(2).match(TABLE) ?? [];
  if (code) learnSecret(code, secret);
  return location.hash.slice(2).replace(TABLE, "$1/$2").split("/").filter(Boolean);
}

export const route = signal(read());
addEventListener("hashchange", () => {
  route.value = read();
  scrollTo(0, 0);
});

/** Returns the pass in the address, with which a new device gets in even while a table is closed. */
export function passInAddress(): string | undefined {
  const [page, , pass] = route.peek();
  return ["t", "guest"].includes(page) ? pass?.slice(0, 128) : undefined;
}

export function go(path: string, replace = false): void {
  if (replace) location.replace(`#/${withSecret(path)}`);
  else location.hash = `#/${withSecret(path)}`;
}
