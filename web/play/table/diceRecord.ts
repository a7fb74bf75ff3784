// The device keeps its own record of the dice, which `dice.ts` checks once the secret is revealed.
import { remembered } from "../../core/device.ts";
import { randomHex } from "../../core/random.ts";
import type { FromTable, PublicEvent, Rolled, View } from "../../wire.d.ts";

const RACES_KEPT = 100;
const THROWS_KEPT = 2000;

export type Spur = NonNullable<Rolled["spur"]>;

/**
 * This is a race as the device first heard it. A record with no `version` has no optional field.
 */
export type Seen = {
  version?: 2;
  table: string;
  race: number;
  hash: string;
  /**
   * If the hash came after the first bet, this is the number of rolls that had been made by then.
   */
  late?: number;
  gate?: number[];
  draw?: number[];
  /** Each roll's faces, as digits. */
  rolls: (string | null)[];
  salts?: (string | null)[];
  /** How a spur was spent, by turn. */
  spurs?: Record<number, Spur>;
  /** The table said that these turns were thrown by a seat that this device was playing. */
  inOwnName?: number[];
  /** This many rolls were reported afterwards, and not as they were made. */
  told?: number;
  /** The first turn that the table reported twice, with different faces. */
  changed?: number;
  over?: boolean;
  /** How many rolls the whole race had. */
  length?: number;
  secret: string | null;
};

/** This records a throw from this device. `taken` is the table's answer, once there is one. */
export type Sent = {
  version: 1;
  hash: string;
  turn: number;
  salt: string;
  spur?: Spur;
  taken?: boolean;
};

const seen = remembered<Seen[]>("seen", []);
// Salts are kept apart from the rolls, which every open tab writes, so that no tab overwrites one.
const sent = remembered<Sent[]>("salts", []);

/** Each hash and roll is kept as first seen, so a server cannot change one by sending it again. */
export class DiceRecord {
  #view?: View;
  #playing: number[] = [];

  constructor(readonly table: string) {}

  race(number: number): Seen | undefined {
    return seen.value.find(({ table, race }) => table === this.table && race === number);
  }

  sentIn({ hash }: Seen): Sent[] {
    return sent.value.filter((attempt) => attempt.hash === hash);
  }

  /** Makes a throw with a fresh salt, which is stored before `send` lets it leave the device. */
  async throw(
    turn: number,
    send: (salt: string) => Promise<boolean>,
    spur?: Spur,
  ): Promise<boolean> {
    const [salt, hash] = [randomHex(8), this.race(this.#view!.evening.number)?.hash ?? ""];
    sent.value = [...sent.value.slice(1 - THROWS_KEPT), { version: 1, hash, turn, salt, spur }];
    const taken = await send(salt);
    sent.value = sent.value.map((old) => old.salt === salt ? { ...old, taken } : old);
    return taken;
  }

  hear(message: FromTable): void {
    if (message.type === "welcome" || message.type === "yours") {
      this.#playing = message.mine.playing;
    }
    if (message.type !== "welcome" && message.type !== "update") return;
    const view = this.#view = { ...this.#view, ...message.view } as View;
    const live = message.type === "update";
    const before = this.race(view.evening.number);
    let record = before;
    for (const event of live ? message.events : message.missed) {
      if (record) record = this.#with(record, event, live);
      else if (event.type === "committed") record = this.#opened(event.hash, view);
    }
    if (!record || record === before) return;
    seen.value = [...seen.value.filter((old) => old !== before).slice(1 - RACES_KEPT), record];
  }

  #opened(hash: string, { evening, betting, race }: View): Seen {
    const early = evening.phase === "betting" && !betting.book.receipts.length;
    const late = early ? undefined : race?.rolls ?? 0;
    const { table } = this;
    return { version: 2, table, race: evening.number, hash, late, rolls: [], secret: null };
  }

  #with(record: Seen, event: PublicEvent, live: boolean): Seen {
    switch (event.type) {
      case "betting_closed":
        return { gate: event.gate, ...record };
      case "tournament_round":
        // Only a round that comes with the gate is a draw. The later ones are results.
        return this.#view!.evening.phase === "gate" || !(live || record.rolls.length)
          ? { draw: event.horses, ...record }
          : record;
      case "rolled": {
        const { turn, player } = event;
        const [faces, known] = [event.faces.join(""), record.rolls[turn - 1]];
        if (known) return known === faces ? record : { changed: turn, ...record };
        const [rolls, salts] = [[...record.rolls], [...record.salts ?? []]];
        [rolls[turn - 1], salts[turn - 1]] = [faces, event.salt];
        if (event.spur) record = { ...record, spurs: { ...record.spurs, [turn]: event.spur } };
        if (!live) return { ...record, rolls, salts, told: (record.told ?? 0) + 1 };
        const own = player !== null && this.#playing.includes(player) ? [turn] : [];
        return { ...record, rolls, salts, inOwnName: [...record.inOwnName ?? [], ...own] };
      }
      case "race_ended":
        return { ...record, over: true, length: this.#view!.race?.rolls };
      case "secret_revealed":
        return { ...record, secret: record.secret ?? event.secret };
      default:
        return record;
    }
  }
}
