// This device's own record of the dice. It matches `fingerprint` in galoppo/table/dice.py.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { remembered } from "../lib/device.ts";
import type { Cue } from "../race/timeline.ts";
import type { PublicEvent, Welcome } from "../wire.d.ts";
import type { Follower } from "./playback.ts";

const RACES_KEPT = 100;

export type Seen = {
  table: string;
  race: number;
  hash: string;
  rolls: (string | null)[];
  secret: string | null;
};

const seen = remembered<Seen[]>("seen", []);

export function fingerprint({ hash, rolls }: Seen): string {
  const digits = bytesToHex(sha256(utf8ToBytes([hash, ...rolls].join(":")))).toUpperCase();
  return digits.slice(0, 12).match(/..../g)!.join("-");
}

export function secretFitsHash({ hash, secret }: Seen): boolean {
  return /^[0-9a-f]{64}$/.test(secret ?? "") && bytesToHex(sha256(hexToBytes(secret!))) === hash;
}

/** Each hash and roll is kept as first seen, so a server cannot change one by sending it again. */
export class DiceRecord implements Follower {
  #race = 0;
  constructor(readonly table: string) {}

  get races(): Seen[] {
    return seen.value.filter(({ table }) => table === this.table);
  }

  onWelcome({ missed, view }: Welcome): void {
    this.#race = view.evening.number;
    for (const event of missed) this.#see(event);
  }

  onCue(cue: Cue): void {
    if (cue.kind === "arrive") this.#see(cue.roll);
    if (cue.kind === "event") this.#see(cue.event);
  }

  #see(event: PublicEvent): void {
    if (event.type === "betting_opened") this.#race = event.number;
    const record = this.races.find(({ race }) => race === this.#race);
    if (event.type === "committed" && !record) {
      const fresh = {
        table: this.table,
        race: this.#race,
        hash: event.hash,
        rolls: [],
        secret: null,
      };
      seen.value = [...seen.value.slice(1 - RACES_KEPT), fresh];
    } else if (record && event.type === "rolled") {
      record.rolls[event.turn - 1] ??= event.faces.join("");
      seen.value = [...seen.value];
    } else if (record && event.type === "secret_revealed") {
      record.secret ??= event.secret;
      seen.value = [...seen.value];
    }
  }
}
