// This module keeps track of the addresses at which other devices can reach the table.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { backend, site } from "../../core/backend/index.ts";
import { clock } from "../../core/clock.ts";
import { isPublic } from "../../core/device.ts";
import { language } from "../../core/language/i18n.ts";
import { withSecret } from "../../core/route.ts";
import type { About } from "../../wire.d.ts";

const LOOK_SECONDS = 2.5;
const OWN_MACHINE = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** The address that the host chose is kept only until the network changes. */
const chosen = signal({ address: "", among: "" });

export const shortAddress = (url: string) => url.replace(/^http:\/\//, "").replace(/\/$/, "");

/** The link to a page of a table. Its query lets a chat preview it in this device's language. */
export function linkTo(address: string, path: string): string {
  return `${address}${isPublic ? `?invite=${language.value}` : ""}#/${withSecret(path)}`;
}

/** While the server is away, its last answer stands. A public server's address never changes. */
function useNetwork(): About | undefined {
  const [about, setAbout] = useState<About>();
  useEffect(() => {
    let [wanted, last] = [!site, ""];
    const look = async () => {
      if (!wanted) return;
      const now = await backend.about().catch(() => undefined);
      if (now && last !== (last = JSON.stringify(now))) setAbout(now);
      if (!(now && isPublic)) clock.after(LOOK_SECONDS, look);
    };
    look();
    return () => wanted = false;
  }, []);
  return about;
}

/** The server's own addresses come first, because this page may be open as localhost. */
function likeliestFirst(known: string[]): string[] {
  const here = location.origin + location.pathname;
  if (isPublic || OWN_MACHINE.test(location.hostname)) return known;
  return known.includes(here) ? [...new Set([here, ...known])] : [...known, here];
}

/** `all` is undefined until the server has answered. */
export function useAddresses() {
  const about = useNetwork();
  const all = about && likeliestFirst(about.addresses);
  const among = String(all);
  return {
    all,
    address: chosen.value.among === among ? chosen.value.address : all?.at(0),
    named: about?.named_address,
    choose: (address: string) => chosen.value = { address, among },
  };
}
