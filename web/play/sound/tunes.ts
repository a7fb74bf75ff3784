// These are the band's tunes, written for this game. score.ts explains the notation.
import type { Tune } from "./score.ts";

const WALTZ = `
  F: A4 - - C5 F5 -    | F: A5 - - G5 F5 -    | C7: E5 - G5          | C7: C5 - .
  C7: Bb4 - - C5 E5 -  | C7: G5 - - F5 E5 -   | F: F5 - A5           | F: C5 - .
  F: A4 - - C5 F5 -    | F7: A5 - - G5 F5 Eb5 | Bb: D5 F5 Bb5        | Gm: Bb5 - - A5 G5 -
  F: A5 F5 C5          | G7: D5 F5 B4         | C7: C5 D5 E5 - G5 -  | F: F5 - .`;
const WALTZ_MINOR = `
  Dm: D5 E5 F5 E5 D5 A4  | Dm: F5 - D5        | A7: C#5 D5 E5 D5 C#5 A4 | A7: E5 - .
  A7: E5 F5 G5 F5 E5 C#5 | A7: A5 - G5        | Dm: F5 - - E5 D5 -      | Dm: A4 - .
  Gm: G4 A4 Bb4 D5 G5 -  | C7: G5 - - F5 E5 - | F: F4 G4 A4 C5 F5 -     | Bb: F5 - - E5 D5 -
  Gm: Bb4 D5 G5          | G7: F5 D5 B4       | C: C5 E5 G5             | C7: Bb4 - .`;
const WALTZ_TRIO = `
  Bb: D5 - -          | Bb: F5 - - Eb5 D5 - | Eb: G5 - Eb5        | Bb: D5 - Bb4
  F7: C5 - -          | F7: Eb5 - - D5 C5 - | Bb: D5 - F5         | Bb: Bb4 - .
  Bb: D5 - -          | D7: F#5 - - E5 D5 - | Gm: G5 - Bb5        | Eb: G5 - Eb5
  Bb: F5 - - D5 Bb4 - | F7: A4 C5 Eb5       | Bb: D5 - - C5 Bb4 - | Bb: Bb4 - .`;

const MARCH = `
  Bb: F4 - - Bb4 D5 - F5 - | Bb: D5 - - C5 Bb4 - . .     | Eb: G4 - - Bb4 Eb5 - G5 - | Bb: F5 - - .
  F7: Eb5 - - D5 C5 - A4 - | Bb: D5 - - C5 Bb4 - D5 -    | C7: C5 D5 E5 F5 G5 - E5 - | F: F5 . F4 .
  Bb: F4 - - Bb4 D5 - F5 - | Bb7: D5 - - F5 Ab5 - . .    | Eb: G5 - - F5 Eb5 - Bb4 -
  Cm: C5 Eb5 G5 -          | Bb: F5 - - D5 Bb4 - D5 -    | F7: C5 D5 Eb5 D5 C5 - A4 -
  Bb: Bb4 D5 F5 D5         | Bb: Bb4 . Bb4 .`;
const MARCH_MINOR = `
  Gm: D5 . D5 Eb5 D5 . Bb4 .  | Gm: G4 Bb4 D5 -  | D7: C5 . C5 D5 C5 . A4 .  | D7: F#4 A4 D5 -
  Gm: G5 . G5 A5 Bb5 . G5 .   | Cm: Eb5 . Eb5 F5 G5 . Eb5 . | D7: D5 C5 A4 C5 | Gm: Bb4 - G4 .
  Eb: Eb5 . Eb5 F5 G5 . Eb5 . | Bb: D5 F5 Bb5 -  | F7: C5 . C5 D5 Eb5 . C5 . | Bb: Bb4 D5 F5 -
  Gm: G5 D5 Bb4 D5            | C7: C5 D5 E5 F5 G5 - Bb5 -  | F: A5 F5 C5 A4  | F7: Eb5 - C5 .`;
const MARCH_TRIO = `
  Eb: Bb4 - - G4    | Eb: Eb5 - - D5   | Ab: C5 - Eb5 C5    | Eb: Bb4 - - .
  Bb7: Ab4 - Bb4 D5 | Bb7: F5 - - D5   | Eb: Eb5 - G5 Eb5   | Bb7: D5 - Bb4 .
  Eb: Bb4 - - G4    | Eb7: Eb5 - - Db5 | Ab: C5 - Eb5 Ab5   | Fm: Ab5 - G5 F5
  Eb: G5 - Eb5 Bb4  | Bb7: D5 - F5 D5  | Eb: Eb5 Bb4 G4 Bb4 | Eb: Eb5 - - .`;

const TARANTELLA = `
  Gm: G4 A4 Bb4 D5 - Bb4 | Gm: G4 A4 Bb4 D5 - .   | D7: A4 Bb4 C5 D5 - C5 | Gm: Bb4 C5 D5 G5 - .
  Cm: C5 D5 Eb5 G5 - Eb5 | Gm: D5 Eb5 D5 Bb4 - D5 | A7: C#5 D5 E5 G5 - E5 | D7: F#5 - D5 A4 - .`;
const TARANTELLA_MAJOR = `
  G: B4 - D5 G5 - D5 | G: B4 C5 D5 G5 - .    | C: C5 - E5 G5 - E5   | A7: C#5 D5 E5 A5 - .
  G: G5 - D5 B4 - D5 | D7: C5 D5 E5 F#5 - A5 | G: G5 D5 B4 D5 - F#5 | G: G5 - - G5 . .`;

const FANFARE = `Bb: F4 Bb4 D5 F5 - - D5 - F5 Bb5 - - | F7: A5 - - F5 F5 F5 C5 - Eb5 F5 - .`;
const HYMN = `
  Bb: D5 - - Eb5 F5 - Bb5 - | Eb: G5 - - F5 Eb5 - G5 - | Bb: F5 - D5 - Bb4 - C5 D5 | F: C5 - - .
  Bb: D5 - - Eb5 F5 - D5 -  | Gm: G5 - - A5 Bb5 - G5 - | C7: E5 - G5 - C5 - D5 E5  | F7: F5 - Eb5 .`;
const HYMN_CLOSE = `
  Bb7: D5 - - Eb5 F5 - Ab5 - | Eb: G5 - - F5 Eb5 - Bb5 - | Bb: Bb5 F5 D5 F5
  F7: A5 - - G5 F5 - A5 -    | Bb: Bb5 - - .`;

export const TUNES = {
  lobby: {
    barSeconds: 1.12,
    rhythm: { tuba: "1 . .", horns: ". x x", snare: ". o o", drum: "o . ." },
    repeatFrom: 0,
    parts: [
      { strain: WALTZ, lead: "clarinet", band: "few" },
      { strain: WALTZ, lead: "cornet", band: "more" },
      { strain: WALTZ_MINOR, lead: "clarinet", band: "few" },
      { strain: WALTZ, lead: "clarinet", band: "more" },
      { strain: WALTZ_TRIO, lead: "euphonium", band: "few" },
      { strain: WALTZ_TRIO, lead: "cornet", band: "all" },
      { strain: WALTZ_MINOR, lead: "clarinet", band: "more" },
      { strain: WALTZ, lead: "cornet", band: "all" },
    ],
  },
  betting: {
    barSeconds: 1,
    rhythm: { tuba: "1 . 5 .", horns: ". x . x", snare: ". . x . . o x o", drum: "x o" },
    repeatFrom: 0,
    parts: [
      { strain: MARCH, lead: "cornet", band: "more" },
      { strain: MARCH_MINOR, lead: "clarinet", band: "few" },
      { strain: MARCH, lead: "clarinet", band: "more" },
      { strain: MARCH_TRIO, lead: "euphonium", band: "few" },
      { strain: MARCH_TRIO, lead: "cornet", band: "all" },
      { strain: MARCH_MINOR, lead: "clarinet", band: "more" },
      { strain: MARCH, lead: "cornet", band: "all" },
    ],
  },
  // Each pair of strains is a tone higher than the last, and each strain is faster.
  straight: {
    barSeconds: 0.92,
    rhythm: { tuba: "1 . . 5 . .", horns: ". . x . . x", snare: "x . o x o o", drum: "x x" },
    repeatFrom: 4,
    parts: (["few", "more", "more", "more", "all", "all", "all", "all"] as const).map((
      band,
      at,
    ) => ({
      strain: at % 2 ? TARANTELLA_MAJOR : TARANTELLA,
      lead: at % 2 ? "cornet" : "clarinet",
      band,
      up: 2 * Math.floor(at / 2) - 4,
      pace: 1 + 0.04 * Math.min(at, 6),
    })),
  },
  winner: {
    barSeconds: 1.9,
    rhythm: {
      tuba: "1 . 5 .",
      horns: "x x x x",
      snare: "x . . o o o x . . o . o",
      drum: "x o x o",
    },
    parts: [
      { strain: FANFARE, lead: "cornet", band: "all" },
      { strain: HYMN, lead: "cornet", band: "more" },
      { strain: HYMN_CLOSE, lead: "cornet", band: "all" },
    ],
  },
} satisfies Record<string, Tune>;

export type TuneName = keyof typeof TUNES;
