import assert from "node:assert/strict";
import { apply, BIB, partsOf, stanceOf } from "../../art/anatomy.ts";
import { gallop } from "../../art/poses.ts";
import { silksOf } from "../../art/silks.tsx";
import { type Move, type Picture, positionOf, type Status } from "../../timeline/picture.ts";
import { actionOf, leapsOf } from "../../canvas/action.ts";
import { cutTo, follow, framing } from "./camera.ts";
import { HORSE_HEIGHT, layoutOf, viewOf, xOf, yOf } from "./layout.ts";
import { lookOf } from "../../canvas/obstacles.ts";
import type { Sprite } from "../../canvas/pen.ts";
import { changedBox } from "./stage.ts";

function pictureOf(distances: number[], changes: Partial<Picture> = {}): Picture {
  return {
    board: { name: "", squares: 40, hedges: [9], water: [10], poles: [16] },
    scenery: "racecourse",
    laps: 1,
    gate: distances.map((_, horse) => horse),
    names: distances.map(String),
    spots: distances.map((distance) => ({ distance, status: "running" })),
    finished: [],
    order: [],
    wholeField: false,
    move: null,
    up: null,
    reach: [],
    backers: distances.map(() => []),
    atGate: false,
    openedAt: null,
    closeUp: false,
    excitement: 0,
    grand: false,
    still: false,
    ...changes,
  };
}

const moveOf = (from: number, to: number, status: Status = "running"): Move => (
  { horse: 0, from, to, status, start: 1, arrive: 2, end: 3 }
);

Deno.test("a mover goes from its square to the next, and with reduced motion in one step", () => {
  const picture = pictureOf([4, 7, 0], { move: moveOf(4, 12) });
  assert.deepEqual([0, 1.5, 2, 9].map((now) => positionOf(picture, 0, now)), [4, 8, 12, 12]);
  assert.equal(positionOf(picture, 1, 1.5), 7);
  assert.deepEqual([1.9, 2].map((now) => positionOf({ ...picture, still: true }, 0, now)), [4, 12]);
});

Deno.test("up to eight horses are each an eighth of a television high", () => {
  for (let lanes = 3; lanes <= 8; lanes++) {
    assert.ok(layoutOf(1920, 780, lanes).unit * HORSE_HEIGHT >= 1080 / 8);
  }
});

Deno.test("the horse that is up and its whole reach are in shot, in any box and lane", () => {
  const reach = [{ distance: 32, status: "running" as const, label: "12" }];
  for (const [width, height] of [[1920, 780], [1280, 525], [360, 240], [820, 900]]) {
    for (const lanes of [3, 8, 16]) {
      for (
        const [up, closeUp] of [[0, false], [lanes - 1, false], [0, true], [
          lanes - 1,
          true,
        ]] as const
      ) {
        const layout = layoutOf(width, height, lanes);
        const picture = pictureOf(Array(lanes).fill(20), { up, reach, closeUp });
        const view = viewOf(layout, framing(picture, layout, 0)), ground = yOf(view, up + 0.5);
        const where = `${width} wide, lane ${up} of ${lanes}`;
        assert.ok(xOf(view, 20, up + 0.5) > 35 * view.unit, where);
        assert.ok(xOf(view, 32.3, up + 0.5) < width, where);
        assert.ok(ground < height && ground > HORSE_HEIGHT * view.unit, where);
      }
    }
  }
});

Deno.test("a close-up of the finish keeps the spectators and the whole horse in shot, in any lane", () => {
  for (const [width, height] of [[1920, 780], [1280, 525], [360, 240]]) {
    for (const lanes of [4, 8, 16]) {
      for (let horse = 0; horse < lanes; horse++) {
        const move = { ...moveOf(35, 42, "finished"), horse };
        const picture = pictureOf(Array(lanes).fill(35), { move, closeUp: true });
        const layout = layoutOf(width, height, lanes);
        const view = viewOf(layout, framing(picture, layout, 2)), ground = yOf(view, horse + 0.5);
        const where = `${width} wide, lane ${horse} of ${lanes}`;
        assert.ok(view.horizon > 0.2 * height, where);
        assert.ok(ground < height && ground > 1.2 * HORSE_HEIGHT * view.unit, where);
      }
    }
  }
});

Deno.test("after a round every running horse is in shot, however strung out the field is", () => {
  for (const [width, height] of [[1280, 480], [390, 240]]) {
    for (const distances of [[7, 7, 8], [2, 20, 39], [5, 60, 110]]) {
      const picture = pictureOf(distances, { wholeField: true, laps: distances[2] > 40 ? 3 : 1 });
      const layout = layoutOf(width, height, 3), view = viewOf(layout, framing(picture, layout, 0));
      distances.forEach((distance, lane) => {
        const x = xOf(view, distance, lane + 0.5);
        assert.ok(x > 50 * view.unit && x < width - 50 * view.unit, `${distances} in ${width}`);
      });
    }
  }
});

Deno.test("the camera starts gently, and arrives exactly", () => {
  const target = { centre: 30, zoom: 1.5, stature: 1.8, horizon: 0, squeeze: 1 };
  let camera = follow(cutTo({ ...target, centre: 0, zoom: 1, stature: 1 }, 0), target, 1 / 60);
  assert.ok(camera.shot.centre > 0 && camera.shot.centre < 0.3);
  for (let frame = 2; frame < 180; frame++) camera = follow(camera, target, frame / 60);
  assert.deepEqual(camera.shot, target);
});

Deno.test("a horse is in the air over every obstacle it passes, and neighbours share a leap", () => {
  const move = moveOf(6, 18), picture = pictureOf([6, 0, 0], { move });
  assert.equal(leapsOf(picture, move).length, 2);
  assert.deepEqual(leapsOf(picture, moveOf(4, 9, "hedge")), []);
  const actions = Array.from({ length: 200 }, (_, i) => actionOf(picture, 0, 1 + i / 200));
  for (const square of [9, 10, 16]) {
    assert.ok(actions.find(({ distance }) => distance >= square)!.pose.lift > 20);
  }
});

Deno.test("a move ends where the horse then stands", () => {
  for (
    const [to, status] of [[9, "hedge"], [10, "water"], [16, "lamed"], [43, "finished"]] as const
  ) {
    const ending = actionOf(pictureOf([to - 5, 0, 0], { move: moveOf(to - 5, to, status) }), 0, 3);
    const after = pictureOf([to, 0, 0], {
      still: true,
      finished: status === "finished" ? [0] : [],
    });
    after.spots[0].status = status;
    const standing = actionOf(after, 0, 3);
    assert.deepEqual([ending.distance, ending.facing], [standing.distance, standing.facing]);
    assert.deepEqual(
      apply(stanceOf(ending.pose), BIB).map(Math.round),
      apply(stanceOf(standing.pose), BIB).map(Math.round),
    );
  }
});

Deno.test("a gallop has no jump in it, and can always be drawn", () => {
  for (let step = 0; step < 100; step++) {
    const [before, after] = [gallop(step / 100), gallop((step + 1) / 100)];
    assert.ok(before.legs.every((angle, i) => Math.abs(angle - after.legs[i]) < 13));
    assert.doesNotMatch(JSON.stringify(partsOf(step, silksOf(step), before, true)), /NaN|null/);
  }
});

Deno.test("a horse wears the silks that it is given, whatever its number", () => {
  const fills = partsOf(0, silksOf(1), gallop(0)).map(({ fill }) => fill);
  assert.ok(fills.includes(silksOf(1)[0]) && !fills.includes(silksOf(0)[0]));
});

Deno.test("an obstacle with no drawing borrows the one with its effect", () => {
  assert.equal(
    lookOf({ kind: "mud", effect: "water" }),
    lookOf({ kind: "water", effect: "water" }),
  );
  assert.notEqual(
    lookOf({ kind: "wall", effect: "lamed" }),
    lookOf({ kind: "wall", effect: "hedge" }),
  );
});

Deno.test("a frame is drawn again only where a sprite has come, gone, moved or been repainted", () => {
  const [turf, horse, repainted] = [{}, {}, {}] as Sprite[];
  const copy = (sprite: Sprite, ...box: [number, number, number, number]) => (
    { sprite, level: 0, box }
  );
  const ground = copy(turf, 0, 0, 900, 500), before = [ground, copy(horse, 10, 20, 30, 40)];
  assert.equal(changedBox(before, [ground, copy(horse, 10, 20, 30, 40)]), undefined);
  assert.deepEqual(changedBox(before, [ground, copy(horse, 50, 10, 30.5, 40)]), [10, 10, 71, 50]);
  assert.deepEqual(changedBox(before, [ground, copy(repainted, 10, 20, 30, 40)]), [10, 20, 30, 40]);
  assert.deepEqual(changedBox(before, [ground]), [10, 20, 30, 40]);
  assert.deepEqual(changedBox([], before), [0, 0, 900, 500]);
});
