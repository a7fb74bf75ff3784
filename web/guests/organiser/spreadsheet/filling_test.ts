import assert from "node:assert/strict";
import { blankRows, boundsOf, type Plan, programmeOf, withTeams } from "../plan.ts";
import { blocksOf, type List } from "./blocks.ts";
import { readFile, readText } from "./cells.ts";
import { fill } from "./filling.ts";

const BLANK: Plan = {
  name: "",
  races: blankRows("races", 5),
  horses: blankRows("horses", 3),
  teams: [[""]],
  guests: [],
};
const BOUNDS = boundsOf({ fewest_horses: 3, stable: ["A", "B", "C", "D"] });

function paste(
  text: string,
  list?: List,
  { plan = BLANK, bounds = BOUNDS, row = 0, column = 0 } = {},
) {
  const target = list && { list, row, column };
  return fill(plan, blocksOf({ name: "", rows: readText(text) }, target), bounds, target);
}

Deno.test("the same races are read however the sheet was laid out", () => {
  for (
    const text of [
      "Spring Cup\tBar Neri\nAutumn Cup\tRossi, Blu",
      '\ufeffSpring Cup \t"Bar\nNeri"\r\n\r\n\t\r\nAutumn\u00a0Cup\tRossi, Blu\r\n',
      "Race No\tRace Name\tSponsor\n1\tSpring Cup\tBar Neri\n2\tAutumn Cup\tRossi, Blu",
      "Time\tRace\tSponsor\n19:00\tSpring Cup\tBar Neri\n19:20\tAutumn Cup\tRossi, Blu",
      "Race\tTitle\tSponsor\n1\tSpring Cup\tBar Neri\n2\tAutumn Cup\tRossi, Blu",
      "1\t19:00\tSpring Cup\tBar Neri\n2\t19:20\tAutumn Cup\tRossi, Blu",
      "Sagra 2026;\n;\nOfferta da;Nome della corsa\nBar Neri;Spring Cup\nRossi, Blu;Autumn Cup",
      'Sagra\n\nSpring Cup,Bar Neri\nAutumn Cup,"Rossi, Blu"',
      "Races\nRace|Sponsor\nSpring Cup|Bar Neri\nRace|Sponsor\nAutumn Cup|Rossi, Blu\nTotal|2",
    ]
  ) {
    const races = [["Spring Cup", "Bar Neri"], ["Autumn Cup", "Rossi, Blu"]];
    assert.deepEqual(paste(text, "races").plan, { ...BLANK, races }, JSON.stringify(text));
  }
});

Deno.test("a horse's owner is read under an English or an Italian heading, into any box", () => {
  for (
    const text of [
      "Horse\tOwner\nBiscuit\tClass 4\n",
      "N.\tCavallo\tProprietario\n1\tBiscuit\tClass 4",
    ]
  ) {
    const { plan, taken } = paste(text, "races");
    assert.deepEqual([plan.horses[0], taken], [["Biscuit", "", "Class 4"], { horses: 1 }]);
  }
});

Deno.test("quotation marks and commas that belong to a name stay", () => {
  assert.deepEqual(paste('"Big" Cup\tBar Neri\nAutumn Cup\t"Forno\nBlu"\n', "races").plan.races, [
    ['"Big" Cup', "Bar Neri"],
    ["Autumn Cup", "Forno Blu"],
  ]);
  const names = paste('Rossi, Al\n"Zoe\nNeri, Ugo', "guests").plan.guests.map(([name]) => name);
  assert.deepEqual(names, ["Rossi, Al", '"Zoe', "Neri, Ugo"]);
});

Deno.test("teams may come in a row", () => {
  assert.deepEqual(paste("Red\tBlue\tGreen", "teams").plan.teams, [["Red"], ["Blue"], ["Green"]]);
});

Deno.test("a whole sheet fills every list, with its tables side by side or one below another", () => {
  const { plan } = paste(
    "Race\tSponsor\t\tHorse\tSponsor\nCup\tBar\t\tLampo\tForno\n\t\t\tTuono\t\n\n" +
      "Cognome\tNome\tTavolo\nNeri\tAl\t2\nBlu\tZoe\t1\nRossi\tUgo\t2\nVerdi\tPia\t",
    "races",
  );
  const { races, sponsors, teams, guests } = programmeOf(plan);
  assert.deepEqual([races, sponsors], [[{ name: "Cup", sponsor: "Bar" }], ["Forno", "", ""]]);
  assert.deepEqual(guests.map(({ name, team }) => [name, teams[team ?? -1]]), [
    ["Al Neri", "2"],
    ["Zoe Blu", "1"],
    ["Ugo Rossi", "2"],
    ["Pia Verdi", undefined],
  ]);
  const without = withTeams(plan, plan.teams.slice(1));
  assert.deepEqual(without.guests.map(([, team]) => team), ["", "0", "", ""]);
});

const STABLE = { ...BLANK, horses: [["A", "Bar", "Al"], ["B", "", "Bea"], ["C", "Forno", ""]] };

Deno.test("each horse keeps its sponsor and its owner, whatever the order pasted", () => {
  const [a, b, c] = STABLE.horses;
  assert.deepEqual(paste("C\nA\nB", "horses", { plan: STABLE }).plan.horses, [c, a, b]);
  const bounds = { ...BOUNDS, horses: { fewest: 3, most: 3, fixed: true } };
  const { plan, leftOut } = paste("c\tCoop\nX\tLost\nA\tBar", "horses", { plan: STABLE, bounds });
  assert.deepEqual([plan.horses, leftOut.fixed], [[a, b, ["C", "Coop", ""]], ["X · Lost"]]);
});

Deno.test("a column of sponsors keeps its gaps, so each stays beside its horse", () => {
  const { horses } = paste("Coop\n\nEdicola\n", "horses", { plan: STABLE, column: 1 }).plan;
  assert.deepEqual(horses, [["A", "Coop", "Al"], ["B", "", "Bea"], ["C", "Edicola", ""]]);
});

Deno.test("what is repeated, has no room or is replaced is named", () => {
  assert.deepEqual(paste("X\nY\nx\nZ\nW", "horses", { plan: STABLE, row: 1 }).leftOut, {
    twice: ["x"],
    no_room: ["W"],
    fixed: [],
    replaced: ["B · Bea", "C · Forno"],
  });
});

Deno.test("a file is read in each encoding that Excel saves, and other files are refused", async () => {
  const codes = [..."Niccolò;è"].map((letter) => letter.charCodeAt(0));
  const utf8 = new TextEncoder().encode("\ufeffNiccolò;è");
  for (const bytes of [utf8, codes, [255, 254, ...codes.flatMap((code) => [code, 0])]]) {
    assert.deepEqual((await readFile(Uint8Array.from(bytes)))[0].rows, [["Niccolò", "è"]]);
  }
  await assert.rejects(readFile(Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0, 0, 0)));
});

Deno.test("a list whose last name is also a heading is read whole", () => {
  assert.deepEqual(paste("5A\n5B\nClass", "teams").plan.teams, [["5A"], ["5B"], ["Class"]]);
});
