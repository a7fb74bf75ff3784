// This module reads a tune's notation and arranges it for the band.
//
// A strain is a list of bars, separated by "|" or a new line. "C7: E5 - G5" is a bar over the chord
// C7, divided equally among its signs. A sign is a note, "-" to hold the last one, or "." to rest.
// In a rhythm, "x" is a strong stroke, "o" a soft one, and "1" and "5" the chord's root and fifth.

type Lead = "cornet" | "clarinet" | "euphonium";
export type Wind = Lead | "piccolo" | "second" | "horn1" | "horn2" | "horn3" | "tuba";
export type Drum = "snare" | "drum" | "cymbal";

type Part = {
  strain: string;
  lead: Lead;
  /** "more" adds a second voice and drums. "all" adds a piccolo, a tenor line and cymbals too. */
  band: "few" | "more" | "all";
  /** The strain is played this many semitones higher. */
  up?: number;
  /** The strain is played this many times faster. */
  pace?: number;
};

export type Tune = {
  barSeconds: number;
  rhythm: Record<"tuba" | "horns" | "snare" | "drum", string>;
  parts: Part[];
  /** After its last part the tune goes back to this one. Without it, the tune ends. */
  repeatFrom?: number;
};

/** Times are in seconds from the start of the bar. `pitch` is a MIDI number; drums ignore it. */
export type Note = { by: Wind | Drum; at: number; length: number; pitch: number; force: number };
/** `chord` holds pitch classes, from the root up. */
export type Bar = { seconds: number; chord: number[]; notes: Note[] };

const CHORDS: Record<string, number[]> = { "": [0, 4, 7], m: [0, 3, 7], 7: [0, 4, 7, 10] };
/** The second voice prefers to be a third or a sixth under the melody. */
const UNDER = [3, 4, 8, 9, 5, 6, 7];
const LAST_BAR = { tuba: "1 - - .", horns: "x - - .", snare: "x", drum: "x" };

/** Splits a name such as "Bb4" or "F#m" into its pitch class and the rest. */
function named(name: string): [number, string] {
  const [, letter, accidental, rest] = name.match(/^([A-G])([#b]?)(.*)$/)!;
  return ["C D EF G A B".indexOf(letter) + (accidental ? accidental === "#" ? 1 : -1 : 0), rest];
}

/** Returns the first pitch of this class that is not under `lowest`. */
const from = (lowest: number, pitchClass: number) => lowest + (pitchClass - lowest + 120) % 12;

function signsOf(text: string, seconds: number) {
  const signs = text.trim().split(/\s+/);
  const step = seconds / signs.length;
  return signs.flatMap((sign, at) => {
    let steps = 1;
    while (signs[at + steps] === "-") steps++;
    return "-.".includes(sign) ? [] : [{ sign, at: at * step, length: steps * step }];
  });
}

export function arrange(tune: Tune, partNumber: number): Bar[] {
  const { strain, lead, band, up = 0, pace = 1 } = tune.parts[partNumber];
  const seconds = tune.barSeconds / pace;
  const bars = strain.trim().split(/\s*[|\n]\s*/).map((bar) => bar.split(":"));
  const ends = tune.repeatFrom === undefined && partNumber === tune.parts.length - 1;
  return bars.map(([symbol, melody], number) => {
    const [root, kind] = named(symbol);
    const chord = CHORDS[kind].map((interval) => (root + up + interval + 12) % 12);
    const last = number === bars.length - 1;
    const rhythm = last && ends ? LAST_BAR : tune.rhythm;
    const notes: Note[] = [];
    const add = (
      by: Note["by"],
      { at, length }: Pick<Note, "at" | "length">,
      pitch = 0,
      force = 1,
    ) => notes.push({ by, at, length, pitch, force: at ? 0.85 * force : force });

    for (const note of signsOf(melody, seconds)) {
      const [pitchClass, octave] = named(note.sign);
      const pitch = 12 * (Number(octave) + 1) + pitchClass + up;
      add(lead, note, lead === "euphonium" ? pitch - 12 : pitch);
      const under = UNDER.find((interval) => chord.includes((pitch - interval) % 12));
      if (band !== "few" && under) add("second", note, pitch - under);
      if (band === "all") add("piccolo", note, pitch + 12);
    }
    // A tuba that has one note in a bar takes the fifth when the chord is repeated.
    const swings = !rhythm.tuba.includes("5") && number % 2 && !last &&
      symbol === bars[number - 1][0];
    for (const note of signsOf(rhythm.tuba, seconds)) {
      add("tuba", note, from(39, chord[note.sign === "5" || swings ? 2 : 0]));
    }
    for (const note of signsOf(rhythm.horns, seconds)) {
      const short = { ...note, length: 0.7 * note.length };
      const pitches = chord.slice(-3).map((pitchClass) => from(54, pitchClass));
      (["horn1", "horn2", "horn3"] as const).forEach((by, at) => add(by, short, pitches[at]));
    }
    for (const by of band === "few" ? [] : ["snare", "drum"] as const) {
      for (const note of signsOf(rhythm[by], seconds)) {
        add(by, note, 0, note.sign === "x" ? 1 : 0.55);
      }
    }
    if (band === "all") {
      const whole = { at: 0, length: last ? 0.75 * seconds : seconds };
      add("euphonium", whole, from(50, chord[1]), 0.45);
      if (number % 4 === 0 || last) add("cymbal", whole);
    }
    return { seconds, chord, notes };
  });
}
