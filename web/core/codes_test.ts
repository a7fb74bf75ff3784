import assert from "node:assert/strict";
import { findTable, nameInLink, spacedCode } from "./codes.ts";

Deno.test("a code is found however it is typed or pasted", () => {
  for (
    const text of [
      "bcdfg",
      " B C D F G ",
      "B-C-D-F-G",
      "bc.dfg\n",
      "“BCDFG”",
      "B\u200bCD\u00a0FG",
      "ＢＣＤＦＧ",
      "Table code: BCDFG!",
      "Il codice è B C D F G, vieni?",
      "Open https://galoppo.example.org/ and type BCDFG",
      "Table BCDFG: open http://192.168.1.20:8017/",
      "Vieni: http://192.168.1.20:8017/#/t/BCDFG.",
      "galoppo.local:8017/tv/bcdfg",
      "https://mail.example/?to=http%3A%2F%2F10.0.0.7%3A8017%2F%23%2Ft%2FBCDFG&from=x",
    ]
  ) assert.deepEqual(findTable(text), { code: "BCDFG", seatPath: "" }, text);
});

Deno.test("a public server's long code is found too", () => {
  for (const text of ["bcdfghjkl", "Type BCD-FGH-JKL!", spacedCode("BCDFGHJKL")]) {
    assert.equal(findTable(text).code, "BCDFGHJKL", text);
  }
});

Deno.test("a link keeps its secret, its pass and its name", () => {
  for (const seatPath of ["-9c1e", "-9c1e/0f3a", `/0f3a/${nameInLink("D'Amico / è Jr.")}`]) {
    const found = findTable(`(http://10.0.0.7/#/t/BCDFG${seatPath}).`);
    assert.deepEqual(found, { code: "BCDFG", seatPath });
  }
});

Deno.test("anything else is left for the server to refuse", () => {
  assert.equal(findTable("a b c d").code, "ABCD");
  assert.equal(findTable("BCDFGH").code, "BCDFGH");
  assert.equal(findTable("https://example.org").code, "");
});
