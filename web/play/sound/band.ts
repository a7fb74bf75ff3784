// The band's instruments are synthesised. Each is a few audio nodes that last for the whole tune
// and play one note at a time, so that a note costs an old television almost nothing.
import { arrange, type Bar, type Drum, type Note, type Tune, type Wind } from "./score.ts";
import { hiss } from "./synth.ts";

type Tone = {
  /** The strength of each harmonic. */
  harmonics: number[];
  volume: number;
  /** A note's filter opens to this many times its pitch, which gives brass its bite. */
  bright: number;
  /** A note takes about three times this many seconds to speak. */
  attack: number;
  /** Players are this many cents out of tune, so that they do not blend into one organ. */
  cents: number;
  vibrato?: boolean;
};

const BRASS = [1, 0.9, 0.8, 0.62, 0.45, 0.32, 0.22, 0.14, 0.09, 0.05];
const MELLOW = [1, 0.7, 0.42, 0.24, 0.12, 0.06];
const REED = [1, 0.06, 0.6, 0.1, 0.32, 0.07, 0.13, 0.03, 0.05];
const HORN = { harmonics: MELLOW, volume: 0.085, bright: 5, attack: 0.01 };

const WINDS: Record<Wind, Tone> = {
  cornet: { harmonics: BRASS, volume: 0.3, bright: 5, attack: 0.012, cents: 2, vibrato: true },
  clarinet: { harmonics: REED, volume: 0.18, bright: 4.5, attack: 0.014, cents: 0, vibrato: true },
  euphonium: { harmonics: MELLOW, volume: 0.28, bright: 5, attack: 0.02, cents: -2, vibrato: true },
  second: { harmonics: REED, volume: 0.085, bright: 5, attack: 0.016, cents: -4 },
  piccolo: { harmonics: [1, 0.15, 0.05], volume: 0.035, bright: 3, attack: 0.012, cents: 5 },
  horn1: { ...HORN, cents: -3 },
  horn2: { ...HORN, cents: 0 },
  horn3: { ...HORN, cents: 4 },
  // Small loudspeakers cannot play a tuba's fundamental, so its harmonics are strong.
  tuba: { harmonics: BRASS, volume: 0.36, bright: 6, attack: 0.012, cents: 0 },
};

const DRUMS: Record<Drum, { filter: BiquadFilterOptions; volume: number; ring: number }> = {
  snare: { filter: { type: "bandpass", frequency: 2600, Q: 0.5 }, volume: 0.24, ring: 0.035 },
  drum: { filter: { type: "lowpass", frequency: 95, Q: 9 }, volume: 1.5, ring: 0.06 },
  cymbal: { filter: { type: "highpass", frequency: 5500 }, volume: 0.09, ring: 0.3 },
};

type Player = (note: Note, start: number) => void;

/** One playing of a tune, from the part numbered `part`. */
export class Performance {
  #audio: BaseAudioContext;
  #out: GainNode;
  #sources: AudioScheduledSourceNode[] = [];
  #players = new Map<Note["by"], Player>();
  #bars: Bar[] = [];
  #nextBarAt = 0;

  /** `part` is always the next part to be begun, or undefined once the last one has been. */
  constructor(out: AudioNode, readonly tune: Tune, public part: number | undefined) {
    this.#audio = out.context;
    this.#out = new GainNode(this.#audio);
    this.#out.connect(out);
  }

  get over(): boolean {
    const ringing = this.#audio.currentTime < this.#nextBarAt + 1;
    return this.part === undefined && !this.#bars.length && !ringing;
  }

  /** Schedules every bar that begins in the next `seconds`. */
  playAhead(seconds: number): void {
    const now = this.#audio.currentTime;
    while (this.#nextBarAt < now + seconds) {
      if (!this.#bars.length) {
        if (this.part === undefined) return;
        this.#bars = arrange(this.tune, this.part);
        this.part = this.part + 1 < this.tune.parts.length ? this.part + 1 : this.tune.repeatFrom;
      }
      // After a stall the band goes on from where it was, instead of playing the missed bars at once.
      const [bar, start] = [this.#bars.shift()!, Math.max(this.#nextBarAt, now + 0.05)];
      for (const note of bar.notes) this.#player(note.by)(note, start + note.at);
      this.#nextBarAt = start + bar.seconds;
    }
  }

  stop(): void {
    const now = this.#audio.currentTime;
    this.#out.gain.setTargetAtTime(0, now, 0.08);
    for (const source of this.#sources) source.stop(now + 0.8);
    if (this.#sources.length) this.#sources[0].onended = () => this.#out.disconnect();
  }

  #player(name: Note["by"]): Player {
    const player = this.#players.get(name) ??
      (name in DRUMS ? this.#drum(name as Drum) : this.#wind(WINDS[name as Wind]));
    this.#players.set(name, player);
    return player;
  }

  #started<Source extends AudioScheduledSourceNode>(source: Source): Source {
    source.start();
    this.#sources.push(source);
    return source;
  }

  /** Connects a source to the output, and returns its volume, which starts at 0. */
  #through(source: AudioScheduledSourceNode, filter: AudioNode): AudioParam {
    const volume = new GainNode(this.#audio, { gain: 0 });
    this.#started(source).connect(filter).connect(volume).connect(this.#out);
    return volume.gain;
  }

  #wind({ harmonics, volume, bright, attack, cents, vibrato }: Tone): Player {
    const audio = this.#audio;
    const imag = Float32Array.of(0, ...harmonics);
    const periodicWave = audio.createPeriodicWave(new Float32Array(imag.length), imag);
    const reed = new OscillatorNode(audio, { periodicWave, detune: cents });
    const bell = new BiquadFilterNode(audio, { Q: 0 });
    // These are then worked out once for each block of samples, instead of for each sample.
    for (const slow of [reed.frequency, reed.detune, bell.frequency]) {
      slow.automationRate = "k-rate";
    }
    if (vibrato) {
      this.#started(new OscillatorNode(audio, { frequency: 5.4 }))
        .connect(new GainNode(audio, { gain: 8 })).connect(reed.detune);
    }
    const breath = this.#through(reed, bell);
    return ({ pitch, length, force }, start) => {
      const hertz = 440 * 2 ** ((pitch - 69) / 12);
      const end = start + length - Math.min(0.06, 0.25 * length);
      reed.frequency.setValueAtTime(hertz, start);
      bell.frequency.setTargetAtTime(Math.min(7000, hertz * bright * force), start, 2 * attack);
      breath.setTargetAtTime(volume * force, start, attack);
      if (length > 0.2) breath.setTargetAtTime(0.7 * volume * force, start + 0.08, 0.25);
      bell.frequency.setTargetAtTime(1.5 * hertz, end, 0.03);
      breath.setTargetAtTime(0, end, 0.02);
    };
  }

  #drum(name: Drum): Player {
    const { filter, volume, ring } = DRUMS[name];
    const skin = this.#through(hiss(this.#audio), new BiquadFilterNode(this.#audio, filter));
    return ({ force }, start) => {
      skin.setTargetAtTime(volume * force, start, 0.001);
      skin.setTargetAtTime(0, start + 0.008, ring);
    };
  }
}
