import assert from "node:assert/strict";
import { readableOnPaper } from "./colour.ts";

Deno.test("a pale colour is darkened in its own hue, and a strong one is left alone", () => {
  assert.equal(readableOnPaper("#1f6fdc"), "#1f6fdc");
  assert.equal(readableOnPaper("#8fe0c8"), "#609989");
  assert.equal(readableOnPaper("#fff"), "#8d8d8d");
});
