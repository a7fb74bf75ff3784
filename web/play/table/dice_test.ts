import assert from "node:assert/strict";
import { check } from "./dice.ts";
import type { Seen } from "./diceRecord.ts";

// These values come from galoppo/table/game/dice.py.
const SECRET = "ab".repeat(32);
const RACE: Seen = {
  table: "BCDFG",
  race: 1,
  hash: "9a2db2e23f1504cd056606553ac049c5e718e8f9ce9233876df1a7a1821af885",
  secret: SECRET,
  draw: [5, 0, 2, 11],
  rolls: ["16", "6"],
  salts: ["mine", ""],
};
const OWN = { version: 1, hash: RACE.hash, turn: 1, salt: "mine", taken: true } as const;

const said = (changes: Partial<Seen>, sent = {}) =>
  check({ ...RACE, ...changes }, [{ ...OWN, ...sent }], false)
    .map(({ key, n }) => `${key} ${n ?? ""}`.trim()).join(", ");

Deno.test("the verdict says what was checked, and what was not", () => {
  assert.equal(said({}), "fits 2, own 1");
  assert.equal(said({ length: 5, told: 1 }), "fits 2, own 1, told 1, unseen 3");
  assert.equal(said({ late: 2 }), "fits 2, own 1, after_rolls 2");
  assert.equal(said({ secret: null }), "no_secret");
  assert.equal(said({}, { salt: "too late", taken: false }), "fits 2, not_own 1");
});

Deno.test("three dice fit only the spur that was named with them", () => {
  const reined = { rolls: ["231", "6"], spurs: { 1: "rein" } } satisfies Partial<Seen>;
  assert.equal(said(reined, { spur: "rein" }), "fits 2, own 1");
  assert.equal(said(reined, { spur: "spur" }), "wrong_salt 1");
  assert.equal(said({ ...reined, spurs: { 1: "spur" } }, { spur: "spur" }), "wrong_roll 1");
});

Deno.test("a record from before salts were kept proves no roll", () => {
  assert.equal(said({ salts: undefined, draw: undefined }), "unseen 2");
});

Deno.test("a draw, a secret or a salt cannot be quietly changed or held back", () => {
  assert.equal(said({ draw: [...RACE.draw!].reverse() }), "wrong_draw");
  assert.equal(said({ secret: null, over: true }), "withheld");
  assert.equal(said({ changed: 2 }), "wrong_roll 2");
  assert.equal(said({ inOwnName: [1] }, { salt: "unanswered", taken: undefined }), "wrong_salt 1");
});
