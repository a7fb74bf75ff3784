// The mixer plays the band, the spectators and the effects into one audio context, live or offline.
import { Performance } from "./band.ts";
import { type EffectName, EFFECTS } from "./effects.ts";
import type { Tune } from "./score.ts";
import { hiss, type Kit, kitFor } from "./synth.ts";
import { type TuneName, TUNES } from "./tunes.ts";

export type Mix = {
  music: boolean;
  effects: boolean;
  tune: TuneName | null;
  /** The spectators' excitement, from 0 (silence) to 1. */
  crowd: number;
  /** True while the band and the spectators hold their breath for a throw. */
  hush: boolean;
  /** True while the caller speaks. */
  speaking: boolean;
};

/** `Mixer.update` must be called this often, in seconds. */
export const UPDATE_EVERY = 0.25;
/** The band's notes are scheduled this many seconds early, so a slow frame does not delay them. */
const AHEAD = 1.2;
const VOLUME = { all: 0.85, band: 0.38, effects: 0.8, underTheCaller: 0.35 };
/** Bets that arrive together make one clink, not a louder one. */
const SAME_EFFECT_GAP = 0.1;

/** A long tune goes on from its next part, so that each race's betting does not begin the same. */
const bookmarks = new Map<Tune, number | undefined>([[TUNES.lobby, 0], [TUNES.betting, 0]]);

export class Mixer {
  #out: GainNode;
  #band: GainNode;
  #effects: GainNode;
  #crowd: GainNode;
  #voices: BiquadFilterNode;
  #murmur: AudioBufferSourceNode;
  #kit: Kit;
  #mix: Mix | undefined;
  #playing: Performance | undefined;
  #targets = new Map<AudioParam, number>();
  #playedAt = new Map<EffectName, number>();

  constructor(readonly audio: BaseAudioContext) {
    const silent = () => new GainNode(audio, { gain: 0 });
    [this.#band, this.#crowd, this.#effects] = [silent(), silent(), silent()];
    this.#out = new GainNode(audio, { gain: VOLUME.all });
    const limiter = new DynamicsCompressorNode(audio, { threshold: -8, knee: 4, attack: 0.001 });
    limiter.connect(this.#out).connect(audio.destination);
    // The band echoes off the houses around the square, which is far cheaper than a reverb.
    for (const [delayTime, gain] of [[0.047, 0.16], [0.113, 0.12], [0.191, 0.07]]) {
      this.#band.connect(new DelayNode(audio, { delayTime })).connect(new GainNode(audio, { gain }))
        .connect(limiter);
    }
    this.#band.connect(limiter);
    this.#effects.connect(limiter);
    this.#voices = new BiquadFilterNode(audio, { type: "bandpass", frequency: 500, Q: 0.9 });
    this.#voices.frequency.automationRate = "k-rate";
    this.#murmur = hiss(audio, 0.37);
    this.#murmur.connect(this.#voices).connect(this.#crowd).connect(this.#effects);
    this.#murmur.start();
    this.#kit = kitFor(this.#effects);
  }

  update(mix: Mix): void {
    const { music, effects, crowd, hush, speaking } = this.#mix = mix;
    // The winner's tune is played to its end, unless the next race needs the band.
    const celebrating = this.#playing?.tune === TUNES.winner && !this.#playing.over &&
      (mix.tune ?? "lobby") === "lobby";
    const tune = !music ? null : celebrating ? "winner" : mix.tune;
    if (this.#playing?.tune !== (tune ? TUNES[tune] : undefined)) this.#begin(tune);
    this.#playing?.playAhead(AHEAD);
    const room = speaking ? VOLUME.underTheCaller : 1;
    const swell = 1 + 0.2 * Math.sin(Math.floor(this.audio.currentTime));
    const murmur = crowd && (hush ? 0.008 : (0.03 + 0.17 * crowd ** 2) * swell * room);
    this.#glide(this.#band.gain, hush ? 0 : VOLUME.band * room, 0.12);
    this.#glide(this.#effects.gain, effects ? VOLUME.effects : 0, 0.03);
    this.#glide(this.#crowd.gain, murmur, hush ? 0.15 : 0.4);
    this.#glide(this.#voices.frequency, 450 + 600 * crowd, 0.6);
  }

  /** While the music is on, a fanfare is the winner's tune. */
  play(name: EffectName, seconds = 2): void {
    const now = this.audio.currentTime;
    if (now < (this.#playedAt.get(name) ?? -1) + SAME_EFFECT_GAP) return;
    this.#playedAt.set(name, now);
    if (name === "fanfare" && this.#mix?.music) this.#begin("winner");
    else if (this.#mix?.effects) EFFECTS[name](this.#kit, seconds);
  }

  close(): void {
    const now = this.audio.currentTime;
    this.#begin(null);
    this.#out.gain.setTargetAtTime(0, now, 0.04);
    this.#murmur.stop(now + 1);
    this.#murmur.onended = () => this.#out.disconnect();
  }

  #begin(name: TuneName | null): void {
    const last = this.#playing;
    last?.stop();
    if (last && bookmarks.has(last.tune)) bookmarks.set(last.tune, last.part);
    this.#playing = name
      ? new Performance(this.#band, TUNES[name], bookmarks.get(TUNES[name]) ?? 0)
      : undefined;
    this.#playing?.playAhead(AHEAD);
  }

  #glide(value: AudioParam, target: number, seconds: number): void {
    if (this.#targets.get(value) === target) return;
    this.#targets.set(value, target);
    value.setTargetAtTime(target, this.audio.currentTime, seconds);
  }
}
