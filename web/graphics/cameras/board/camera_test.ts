import assert from "node:assert/strict";
import { range } from "../../../core/range.ts";
import type { Move, Picture, Reach } from "../../timeline/picture.ts";
import { shaped } from "../../board/geometry.ts";
import { distance } from "../../board/loops.ts";
import { arrange, standOf } from "./groups.ts";
import { lightsOf } from "./Lights.tsx";
import { fieldAfter, shotOf, whereIs, WHOLE } from "./motion.ts";
import { type Stage, stageOf } from "./stage.ts";

const BOARDS = [["oval", 40], ["ring", 40], ["cross", 40], ["auto", 8], ["auto", 500]] as const;
const OVAL = stageOf(shaped("oval", 40), 1920, 780, 8);

function pictureOf(distances: number[], changes: Partial<Picture> = {}): Picture {
  return {
    board: { squares: 40, hedges: [], water: [], poles: [], name: "" },
    scenery: "racecourse",
    laps: 1,
    gate: range(distances.length),
    names: [],
    spots: distances.map((distance) => ({ distance, status: "running" })),
    finished: [],
    move: null,
    up: null,
    reach: [],
    backers: [],
    order: [],
    wholeField: false,
    atGate: false,
    openedAt: null,
    closeUp: false,
    excitement: 0,
    grand: false,
    still: false,
    ...changes,
  };
}

function planOf(stage: Stage, picture: Picture) {
  const before = arrange(stage, picture, []);
  return { stage, before, after: arrange(stage, fieldAfter(picture), before) };
}

const moveOf = (from: number, to: number): Move => (
  { horse: 0, from, to, status: "running", start: 0, arrive: 1, end: 2 }
);

for (const [shape, squares] of BOARDS) {
  Deno.test(`sixteen horses stay apart and in view on ${shape} ${squares}`, () => {
    for (const [width, height] of [[1920, 780], [360, 240]]) {
      const stage = stageOf(shaped(shape, squares), width, height, 16);
      const distances = range(16).map(() => 0);
      let groups = arrange(stage, pictureOf(distances), []);
      for (const turn of range(48)) {
        const stands = range(16).map((horse) => standOf(stage, groups, horse));
        stands.forEach(([x, y], horse) => {
          assert(Math.min(x, y, width - x, height - y) > stage.size * 0.49);
          for (const other of stands.slice(0, horse)) {
            assert(distance([x, y], other) > stage.size / 2, `turn ${turn} at ${width}`);
          }
        });
        distances[turn % 16] += 2 + turn * 7 % 11;
        groups = arrange(stage, pictureOf(distances), groups);
      }
    }
  });
}

Deno.test("the horses at the gate stay put when one leaves", () => {
  const { before, after } = planOf(OVAL, pictureOf(range(8).map(() => 0), { move: moveOf(0, 15) }));
  for (const horse of range(8).slice(1)) {
    assert.deepEqual(standOf(OVAL, after, horse), standOf(OVAL, before, horse));
  }
});

Deno.test("a horse lands on its square before it joins the others there", () => {
  const picture = pictureOf([2, 9], { move: moveOf(2, 9) }), plan = planOf(OVAL, picture);
  const places = [standOf(OVAL, plan.before, 0), OVAL.centres[9], standOf(OVAL, plan.after, 0)];
  assert(distance(places[1], places[2]) > OVAL.size / 2);
  places.forEach((place, now) => assert(distance(whereIs(plan, picture, 0, now).at, place) < 1));
});

Deno.test("reduced motion shows a horse before or after its move, and never closes in", () => {
  const picture = pictureOf([2, 20], { move: moveOf(2, 9), closeUp: true });
  const plan = planOf(OVAL, picture), still = { ...picture, still: true };
  assert.deepEqual(whereIs(plan, still, 0, 0.9).at, standOf(OVAL, plan.before, 0));
  assert(distance(whereIs(plan, still, 0, 1).at, standOf(OVAL, plan.after, 0)) < 1);
  assert.equal(shotOf(plan, still), WHOLE);
  assert(shotOf(plan, picture).zoom > 1);
});

Deno.test("a total that wins never shares its label with one that only ends a lap", () => {
  const reach: Reach[] = [
    { distance: 8, status: "running", label: "2" },
    { distance: 16, status: "finished", label: "10 or more: wins" },
  ];
  const picture = pictureOf([6], { laps: 2, reach });
  picture.board.squares = 8;
  const lights = lightsOf(stageOf(shaped("auto", 8), 640, 360, 4), picture, []);
  assert.deepEqual(lights.map(({ lines }) => lines), [["2"], ["10 or more", "wins"]]);
});
