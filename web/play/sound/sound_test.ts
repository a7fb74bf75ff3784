import assert from "node:assert/strict";
import { advance, fieldAt } from "../../graphics/timeline/field.ts";
import { timeline } from "../../graphics/timeline/timeline.ts";
import { raceAt, rolled, viewOf } from "../../testing/table.ts";
import type { Rolled } from "../../wire.d.ts";
import type { Scene } from "../table/scene.ts";
import { effectsOf, moodOf } from "./cues.ts";
import { arrange, type Tune } from "./score.ts";
import { TUNES } from "./tunes.ts";

Deno.test("a melody leaves its chord only to pass by step, and never on a bar's first beat", () => {
  for (const [name, tune] of Object.entries<Tune>(TUNES)) {
    tune.parts.forEach(({ lead }, part) => {
      const melody = arrange(tune, part).flatMap(({ chord, notes }, bar) =>
        notes.filter(({ by }) => by === lead).map((note) => ({ ...note, chord, bar }))
      );
      melody.forEach(({ pitch, at, chord, bar }, n) => {
        const passes = at > 0 && Math.abs(melody[n + 1]?.pitch - pitch) <= 2;
        assert(chord.includes(pitch % 12) || passes, `${name}, part ${part}, bar ${bar + 1}`);
      });
    });
  }
});

/** Lists what is heard at each cue of a roll by a horse that stands on square `from` of 40. */
function heard(from: number, roll: Rolled, drama = "plain") {
  const race = raceAt([from, 0, 0]);
  const view = viewOf(race, { evening: { phase: "racing" } });
  let scene = { view, drama, ...fieldAt(race) } as Scene;
  return timeline([roll], [[2, 1, 1]]).slice(0, -1).map((cue) => {
    scene = { ...scene, ...advance(scene, cue) };
    const { tune, hush } = moodOf(scene);
    return [hush ? "hush" : tune, ...effectsOf(cue, scene).map(([name]) => name)].join(" ").trim();
  });
}

Deno.test("a throw sounds the same whatever it brings, until that is on the screen", () => {
  const wins = rolled(0, [6, 5], 41, { status: "finished" });
  const falls = rolled(0, [1, 2], 33, { status: "lamed" });
  assert.deepEqual(heard(30, wins, "big"), ["hush dice", "straight hooves", "won"]);
  assert.deepEqual(heard(30, falls, "big"), ["hush dice", "straight hooves", "pole"]);
  assert.deepEqual(heard(15, rolled(0, [4, 4], 23)), ["dice", "hooves", "straight"]);
});

Deno.test("a rein is heard with the throw, and then the die that it drops", () => {
  const roll = rolled(0, [1, 6, 2], 3, { spur: "rein", dropped: 1 });
  assert.deepEqual(heard(0, roll), ["rein dice", "drop", "hooves", ""]);
});
