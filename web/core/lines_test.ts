import assert from "node:assert/strict";
import { cutToFit, wrapped } from "./lines.ts";

const letters = (text: string) => [...text].length;

Deno.test("text is wrapped at spaces, and only a word that is too long is broken", () => {
  assert.deepEqual(wrapped("Zio Gianni", 11, letters), ["Zio Gianni"]);
  assert.deepEqual(wrapped("Re di Cuori Rossi", 7, letters), ["Re di", "Cuori", "Rossi"]);
  assert.deepEqual(wrapped("Massimiliano I", 7, letters), ["Massimi", "liano I"]);
});

Deno.test("no letter is split", () => {
  assert.deepEqual(wrapped("🇮🇹🇮🇹", 3, letters), ["🇮🇹", "🇮🇹"]);
  assert.equal(cutToFit("🇮🇹🇮🇹🇮🇹", 4, letters), "🇮🇹…");
});
