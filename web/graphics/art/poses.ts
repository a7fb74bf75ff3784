// A pose says how a horse and its jockey hold themselves. Angles are in degrees.
import { bump, lerp, noise, wave, wrap } from "../../core/curves.ts";

const STANDING = {
  /** A positive pitch raises the nose. */
  pitch: 0,
  /** These are the height above the ground, and the distance ahead of the horse's spot. */
  lift: 0,
  shift: 0,
  /** At 1 the lowest hoof rests on the ground, whatever the legs do. */
  planted: 1,
  /** The neck's angle is measured upwards from the horizontal. */
  neck: 52,
  /** The head's angle is measured downwards from the horizontal. */
  head: 44,
  /** This says how far the mane and tail stream out, from 0 to 1. */
  wind: 0,
  /** This is the phase of the ripple in the mane and tail, in turns. */
  ripple: 0,
  swish: 0,
  /** These say, from 0 to 1, how far the jockey sits up, falls onto the neck, and raises an arm. */
  sit: 0.55,
  thrown: 0,
  cheer: 0,
};

/**
 * `legs` has three angles a leg (upper, cannon, pastern), forward from straight down, for the far
 * hind, near hind, far fore and near fore.
 */
export type Pose = typeof STANDING & { legs: number[] };

export const STAND: Pose = { ...STANDING, legs: [-22, 8, 28, -40, -6, 20, -7, -7, 18, 3, 3, 26] };

export const pose = (changes: Partial<Pose>): Pose => ({ ...STAND, ...changes });

export function mix(from: Pose, to: Pose, share: number): Pose {
  const mixed = { ...from, legs: from.legs.map((angle, i) => lerp(angle, to.legs[i], share)) };
  for (const key of Object.keys(STANDING) as (keyof typeof STANDING)[]) {
    mixed[key] = lerp(from[key], to[key], share);
  }
  return mixed;
}

// One stride of a leg, from the moment its hoof lands.
// deno-fmt-ignore
const FORE = [
  [34, 34, 48], [0, 0, 48], [-32, -34, -10], [-42, -72, -120],
  [-12, -105, -160], [38, -66, -130], [72, 0, -45], [66, 62, 58],
];
// deno-fmt-ignore
const HIND = [
  [2, 36, 50], [-32, 4, 48], [-56, -34, -10], [-74, -66, -100],
  [-80, -48, -120], [-56, 18, -70], [-20, 62, 0], [6, 60, 50],
];

function legAt(keys: number[][], phase: number): number[] {
  const at = wrap(phase, 1) * keys.length, t = at % 1;
  const [a, b, c, d] = [-1, 0, 1, 2].map((n) => keys[wrap(Math.floor(at) + n, keys.length)]);
  return b.map((_, i) => {
    const [leave, reach, rise] = [(c[i] - a[i]) / 2, (d[i] - b[i]) / 2, c[i] - b[i]];
    return b[i] + t * (leave + t * (3 * rise - 2 * leave - reach + t * (leave + reach - 2 * rise)));
  });
}

/** Returns a galloping pose. `phase` rises by 1 for each stride of four beats and a flight. */
export function gallop(phase: number): Pose {
  return pose({
    legs: [
      ...legAt(HIND, phase),
      ...legAt(HIND, phase - 0.12),
      ...legAt(FORE, phase - 0.33),
      ...legAt(FORE, phase - 0.46),
    ],
    pitch: 4.5 * wave(phase + 0.18),
    lift: 2.4 * wave(phase + 0.42),
    planted: 0,
    neck: 31 + 6 * wave(phase + 0.25),
    head: 33 + 4 * wave(phase + 0.25),
    wind: 1,
    ripple: wrap(phase, 1),
    sit: 0.06 * wave(phase),
  });
}

const leap = (pitch: number, neck: number, sit: number, legs: number[]) =>
  pose({ pitch, neck, sit, legs, head: 38, planted: 0, wind: 1 });
const TAKE_OFF = leap(24, 26, 0, [-66, -50, -50, -74, -62, -70, 62, -55, -110, 76, -40, -100]);
const FLIGHT = leap(0, 22, 0, [-84, -72, -115, -92, -84, -125, 72, -45, -110, 84, -25, -90]);
const LANDING = leap(-19, 46, 0.5, [-78, -10, -90, -88, -30, -100, 44, 44, 50, 62, 52, 40]);

/** Returns a pose in a jump, from the take-off when `share` is 0 to the landing when it is 1. */
export function jump(share: number, height: number): Pose {
  const shape = share < 0.5
    ? mix(TAKE_OFF, FLIGHT, bump(share, 0.2, 0.8))
    : mix(LANDING, FLIGHT, bump(share, 0.2, 0.8));
  return { ...shape, lift: 4 * height * share * (1 - share), ripple: share };
}

const PAWING = [...STAND.legs.slice(0, 9), 52, -35, -80];

/** A standing horse now and then tosses its head, swishes its tail or paws the ground. */
export function fidget(rest: Pose, horse: number, now: number): Pose {
  const turn = now / 4.5 + noise(horse), time = wrap(turn, 1), strength = bump(time, 0, 0.3);
  if (strength === 0) return rest;
  const gestures: Partial<Pose>[] = [
    { neck: rest.neck + 9, head: rest.head - 16 + 7 * wave(time * 8) },
    { swish: 34 + 16 * wave(time * 9), ripple: time * 4 },
    { legs: PAWING, neck: rest.neck - 9, head: rest.head + 10 },
    { neck: rest.neck - 20, head: rest.head + 12, swish: 14 },
  ];
  return mix(rest, { ...rest, ...gestures[wrap(Math.floor(turn) + horse, 4)] }, strength);
}
