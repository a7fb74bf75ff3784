import assert from "node:assert/strict";
import { twoLines } from "./lines.ts";

Deno.test("a name takes a second line only when it needs one", () => {
  assert.deepEqual(twoLines("Zio Gianni", 11), ["Zio Gianni"]);
  assert.deepEqual(twoLines("Zio Gianfranco", 11), ["Zio", "Gianfranco"]);
  assert.deepEqual(twoLines("Re di Cuori Rossi", 11), ["Re di", "Cuori Ros…"]);
  assert.deepEqual(twoLines("ZIO GIANNI", 11), ["ZIO", "GIANNI"]);
});

Deno.test("a word that is too long is cut between letters", () => {
  assert.deepEqual(twoLines("Massimiliano", 11), ["Massimili…"]);
  assert.deepEqual(twoLines("🐎🐎🐎🐎 Re", 3), ["🐎🐎…", "Re"]);
  assert.deepEqual(twoLines("🇮🇹🇮🇹🇮🇹", 4), ["🇮🇹…"]);
});
