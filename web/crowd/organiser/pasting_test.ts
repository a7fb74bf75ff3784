import assert from "node:assert/strict";
import { pasteInto, readPaste } from "./pasting.ts";

const PAIRS = [["Lampo", "Bar Sport"], ["Tuono", "Rossi, Bianchi & Co"]];

Deno.test("the same cells are read however the spreadsheet wrote them", () => {
  for (
    const text of [
      "Lampo\tBar Sport\nTuono\tRossi, Bianchi & Co",
      "\ufeffLampo \tBar\u00a0Sport\r\n\r\n\t\r\nTuono\tRossi, Bianchi & Co\r\n",
      'Lampo\t"Bar\nSport"\rTuono\t"Rossi, Bianchi & Co"\r',
      "\nHorse\tSponsor\nLampo\tBar Sport\nTuono\tRossi, Bianchi & Co",
      "SPONSOR\tNome del cavallo\nBar Sport\tLampo\nRossi, Bianchi & Co\tTuono",
      "Race\tTitle\tSponsor\n1\tLampo\tBar Sport\n2\tTuono\tRossi, Bianchi & Co",
      "1\tLampo\tBar Sport\n2\tTuono\tRossi, Bianchi & Co",
    ]
  ) assert.deepEqual(readPaste(text), PAIRS, JSON.stringify(text));
});

Deno.test("quotation marks that belong to a name stay", () => {
  assert.deepEqual(readPaste('"Big" Al\nThe "Boss"'), [['"Big" Al'], ['The "Boss"']]);
  assert.deepEqual(readPaste('"""Big"" Al"\nZoe'), [['"Big" Al'], ["Zoe"]]);
  assert.deepEqual(readPaste('"Al\nZoe'), [['"Al'], ["Zoe"]]);
});

Deno.test("names that only resemble a header or a numbering stay", () => {
  assert.deepEqual(readPaste("Table 1\nTable 2"), [["Table 1"], ["Table 2"]]);
  assert.deepEqual(readPaste("1\n2"), [["1"], ["2"]]);
  assert.deepEqual(readPaste("Team\r\n"), [["Team"]]);
  assert.deepEqual(readPaste(" \r\n\t"), []);
});

Deno.test("a column of sponsors keeps its gaps, so each stays beside its horse", () => {
  const horses = [["A", "old"], ["B", "old"], ["C", ""]];
  const cells = readPaste("Sponsor\r\nBar\r\n\r\nForno\r\n", true);
  assert.deepEqual(pasteInto(horses, cells, 0, 1), [["A", "Bar"], ["B", ""], ["C", "Forno"]]);
  assert.deepEqual(readPaste("\nBar\n", true), [[""], ["Bar"]]);
});

Deno.test("a paste lengthens the list, but never widens it", () => {
  assert.deepEqual(pasteInto([["A"], ["B"]], PAIRS, 1, 0), [["A"], ["Lampo"], ["Tuono"]]);
  assert.deepEqual(pasteInto([["A", "Bar"]], [["X"], ["Y"]], 0, 0), [["X", "Bar"], ["Y", ""]]);
});
