// This recomputes a race's dice from its secret. The arithmetic matches galoppo/table/game/dice.py.
import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { range } from "../../core/range.ts";
import type { Seen, Sent, Spur } from "./diceRecord.ts";

/** A finding is one line of the verdict: the text `fairness.<key>`, with the number `n`. */
export type Finding = { key: (typeof FAILURES)[number] | Remark; n?: number };
type Remark =
  | "sealed"
  | "no_secret"
  | "fits"
  | "gate"
  | "own"
  | "not_own"
  | "told"
  | "unseen"
  | "after_bets"
  | "after_rolls";

const FAILURES = [
  "withheld",
  "wrong_secret",
  "wrong_gate",
  "wrong_draw",
  "wrong_roll",
  "wrong_salt",
] as const;

export function isFailure({ key }: Finding): boolean {
  return FAILURES.some((failure) => failure === key);
}

function* stream(secret: string, label: string): Generator<number, never> {
  for (let block = 0;; block++) {
    yield* hmac(sha256, hexToBytes(secret), utf8ToBytes(`${label}:${block}`));
  }
}

function below(limit: number, bytes: Generator<number, never>): number {
  for (;;) {
    const byte = bytes.next().value;
    if (byte < 256 - 256 % limit) return byte % limit;
  }
}

function throwOf(secret: string, turn: number, salt: string, dice: number, spur?: Spur): string {
  const bytes = stream(secret, `${spur ?? "roll"}:${turn}:${salt}`);
  return range(dice).map(() => below(6, bytes) + 1).join("");
}

function drawnBy(secret: string, purpose: string, order: number[]): boolean {
  const [bytes, left] = [stream(secret, purpose), [...order].sort((a, b) => a - b)];
  return order.length < 256 &&
    order.every((horse) => horse === left.splice(below(left.length, bytes), 1)[0]);
}

export function fingerprint({ hash, rolls }: Seen): string {
  const digits = bytesToHex(sha256(utf8ToBytes([hash, ...rolls].join(":")))).toUpperCase();
  return digits.slice(0, 12).match(/..../g)!.join("-");
}

/** Checks a race. Returns what failed or, if nothing did, what was and was not checked. */
export function check(seen: Seen, sent: Sent[], running: boolean): Finding[] {
  const { hash, secret, rolls, salts = [], spurs = {}, inOwnName = [], gate, draw, late } = seen;
  if (secret === null) return [{ key: seen.over ? "withheld" : running ? "sealed" : "no_secret" }];
  if (!/^[0-9a-f]{64}$/.test(secret) || bytesToHex(sha256(hexToBytes(secret))) !== hash) {
    return [{ key: "wrong_secret" }];
  }
  const turns = range(rolls.length).map((at) => at + 1)
    .filter((turn) => typeof salts[turn - 1] === "string");
  const wrong = seen.changed ?? turns.find((turn) => {
    const faces = rolls[turn - 1]!;
    return faces !== throwOf(secret, turn, salts[turn - 1]!, faces.length || 1, spurs[turn]);
  });
  const sentFor = (turn: number) => sent.filter((attempt) => attempt.turn === turn);
  const own = turns.filter((turn) =>
    sentFor(turn).some(({ salt, spur }) => salt === salts[turn - 1] && spur === spurs[turn])
  );
  const notOwn = turns.filter((turn) =>
    !own.includes(turn) && (inOwnName.includes(turn) || sentFor(turn).length)
  );
  // A throw that the table refused is no proof of a swap: somebody else may have been first.
  const swapped = notOwn.find((turn) =>
    sentFor(turn).some(({ taken }) => taken ?? inOwnName.includes(turn))
  );
  const counted = (key: Finding["key"], n?: number): Finding[] => n ? [{ key, n }] : [];
  const when = (key: Finding["key"], holds: unknown): Finding[] => holds ? [{ key }] : [];
  const failures = [
    ...when("wrong_gate", gate && !drawnBy(secret, "gate", gate)),
    ...when("wrong_draw", draw && !drawnBy(secret, "draw", draw)),
    ...counted("wrong_roll", wrong),
    ...counted("wrong_salt", swapped),
  ];
  return failures.length ? failures : [
    ...counted("fits", turns.length),
    ...when("gate", gate),
    ...counted("own", own.length),
    ...counted("not_own", notOwn.length),
    ...counted("told", seen.told),
    ...counted("unseen", Math.max(seen.length ?? 0, rolls.length) - turns.length),
    ...when("after_bets", late === 0),
    ...counted("after_rolls", late),
  ];
}
