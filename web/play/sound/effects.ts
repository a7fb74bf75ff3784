// These are the game's sound effects. An effect that can last is told for how many seconds.
import { OBSTACLE_ART, type ObstacleKind } from "../../graphics/art/Obstacle.tsx";
import type { Kit, Stroke } from "./synth.ts";

type Effect = (kit: Kit, seconds: number) => void;

const STRIDE = 0.3;
const between = (low: number, high: number) => low + Math.random() * (high - low);

/** Returns times from 0 to `seconds`, each between `least` and `most` after the last. */
function times(seconds: number, least: number, most = least): number[] {
  const all = [0];
  for (let at = 0; (at += between(least, most)) < seconds;) all.push(at);
  return all;
}

function clink({ tone }: Kit, seconds: number): void {
  for (const at of times(seconds, 0.04, 0.09)) {
    const pitch = between(2600, 3600);
    tone(at, 0.09, pitch, 0.2);
    tone(at, 0.05, 1.58 * pitch, 0.1);
  }
}

function woodblock({ tone, noise }: Kit, pitch: number): void {
  tone(0, 0.09, pitch, 0.55);
  noise(0, 0.04, 2 * pitch, 0.9, 4);
}

const OWN = {
  dice: ({ patter }, seconds) =>
    patter(times(seconds, 0.04, 0.11).map((at) => [at, between(1800, 3600), 1.6]), 0.007, 5),
  hooves({ patter }, seconds) {
    const strokes = times(seconds, STRIDE).flatMap((at) =>
      [520, 660, 430].map((pitch, hoof): Stroke => [at + hoof * 0.07, pitch, 3.2])
    );
    patter(strokes, 0.012, 6);
  },
  bell({ tone }) {
    for (const at of times(0.9, 0.075)) [1320, 2210].forEach((hz) => tone(at, 0.35, hz, 0.12));
  },
  finished({ noise, tone }) {
    noise(0, 2, 1000, 0.4, 0.5);
    [784, 1047].forEach((pitch, at) => tone(at * 0.1, 0.5, pitch, 0.2));
  },
  won(kit) {
    kit.noise(0, 5, 1000, 0.8, 0.5);
    OWN.fanfare(kit);
  },
  fanfare: ({ tone }): void =>
    [466, 587, 698, 932, 698, 932].forEach((pitch, at) => tone(at * 0.13, 0.5, pitch, 0.28)),
  stake: (kit) => clink(kit, 0.16),
  chips: (kit) => clink(kit, 0.7),
  tick: (kit) => woodblock(kit, 1050),
  lastTick: (kit) => woodblock(kit, 1570),
  /** The rowel jingles, and a whistle goes up. */
  spur({ tone }) {
    for (const at of [0, 0.05, 0.1]) tone(at, 0.12, between(3800, 4600), 0.12);
    tone(0.08, 0.45, 600, 0.35, 1700);
  },
  /** The leather creaks, and a whistle goes down. */
  rein({ tone, patter }) {
    patter(times(0.2, 0.018).map((at) => [at, 900 - 1500 * at, 1.4]), 0.004, 6);
    tone(0.08, 0.55, 800, 0.35, 280);
  },
  /** The die that does not count bounces away. */
  drop: ({ tone }) =>
    [0.35, 0.52, 0.64, 0.72, 0.77].forEach((at, n) => tone(at, 0.07, 760 - 70 * n, 0.4 - 0.07 * n)),
  /** The ticket is torn off, and the counter's bell rings. */
  ticket({ tone, patter }) {
    patter(times(0.14, 0.012).map((at) => [at, 2200 + 12_000 * at, 0.5]), 0.006, 1);
    [2093, 3136].forEach((pitch) => tone(0.18, 0.7, pitch, 0.16));
  },
  drumroll: ({ patter }, seconds) =>
    patter(times(seconds, 0.045).map((at) => [at, 1400, 0.25 + 0.7 * at / seconds]), 0.02, 0.7),
  reveal: ({ tone }) => tone(0, 0.3, 440, 0.3, 880),
  applause({ patter }, seconds) {
    const clap = (at: number): Stroke => [at, between(1200, 2800), 0.8 * (1.05 - at / seconds)];
    patter(times(seconds, 0.006, 0.03).map(clap), 0.008, 1.5);
  },
  forza: ({ tone }) => [523, 784].forEach((pitch, at) => tone(at * 0.09, 0.2, pitch, 0.16)),
  gufa: ({ tone }) => [0, 0.28].forEach((at) => tone(at, 0.25, 390, 0.2, 320)),
  chime: ({ tone }) => [880, 1175].forEach((pitch, at) => tone(at * 0.11, 0.3, pitch, 0.2)),
} satisfies Record<string, Effect>;

export type EffectName = keyof typeof OWN | ObstacleKind;

const obstacles = Object.entries(OBSTACLE_ART).map(([kind, { sound }]) => [kind, sound]);

export const EFFECTS: Record<EffectName, Effect> = { ...OWN, ...Object.fromEntries(obstacles) };
