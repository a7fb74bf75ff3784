// Every sound is synthesised here, so there is nothing to download.
import { soundOn, voiceOn } from "../../core/device.ts";
import { language } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import { OBSTACLE_ART, obstacleOf } from "../../graphics/art/Obstacle.tsx";
import type { Follower } from "./playback.ts";

const STRIDE = 0.3;

let audio: AudioContext | undefined;
/** Tones and noises go here. It is `audio`, except while a sound is being recorded. */
let output: BaseAudioContext;
const loops: { dice?: AudioBuffer; hooves?: AudioBuffer } = {};
let hiss: AudioBuffer;
let spectators: { volume: AudioParam; pitch: AudioParam } | undefined;
let excitement = 0;

function startAudio(): void {
  output = audio = new AudioContext();
  hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1), 0);
  spectators = murmur();
  recordLoops();
  setExcitement(excitement);
}

// Browsers allow sound only after a tap or a key, but not a swipe or Escape, so every gesture
// tries.
for (const gesture of ["pointerup", "click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!audio && "AudioContext" in globalThis) startAudio();
    // Besides "suspended" there is "interrupted", which iOS uses for a call.
    if (audio && audio.state !== "running") audio.resume().catch(() => {});
  }, { capture: true });
}

// iOS speaks only once speech has been begun inside a tap.
addEventListener(
  "click",
  () => globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance("")),
  { capture: true, once: true },
);

/** Makes noise in the range of voices, which swells and fades slowly as spectators do. */
function murmur() {
  const source = new AudioBufferSourceNode(audio!, {
    buffer: hiss,
    loop: true,
    playbackRate: 0.37,
  });
  const voices = new BiquadFilterNode(audio!, { type: "bandpass", frequency: 500, Q: 0.9 });
  const [waves, volume] = [new GainNode(audio!), new GainNode(audio!, { gain: 0 })];
  const swell = new OscillatorNode(audio!, { frequency: 0.23 });
  swell.connect(new GainNode(audio!, { gain: 0.25 })).connect(waves.gain);
  source.connect(voices).connect(waves).connect(volume).connect(audio!.destination);
  source.start();
  swell.start();
  return { volume: volume.gain, pitch: voices.frequency };
}

/**
 * Sets the excitement, from 0 (silence) to 1. Spectators get louder and higher, and hooves heavier.
 */
export function setExcitement(level: number): void {
  excitement = level;
  const volume = soundOn.peek() && level ? 0.02 + 0.2 * level ** 2 : 0;
  spectators?.volume.setTargetAtTime(volume, audio!.currentTime, 0.4);
  spectators?.pitch.setTargetAtTime(450 + 600 * level, audio!.currentTime, 0.6);
}

soundOn.subscribe((on) => {
  setExcitement(excitement);
  if (!on) globalThis.speechSynthesis?.cancel();
});

function fading(
  source: AudioScheduledSourceNode,
  last: AudioNode,
  at: number,
  length: number,
  volume: number,
) {
  const [gain, start] = [output.createGain(), output.currentTime + at];
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + length);
  last.connect(gain).connect(output.destination);
  source.start(start);
  source.stop(start + length);
}

function tone(at: number, length: number, pitch: number, volume: number, slideTo = pitch) {
  const oscillator = new OscillatorNode(output, { type: "triangle" });
  oscillator.frequency.setValueAtTime(pitch, output.currentTime + at);
  oscillator.frequency.exponentialRampToValueAtTime(slideTo, output.currentTime + at + length);
  fading(oscillator, oscillator, at, length, volume);
}

function noise(at: number, length: number, frequency: number, volume: number, Q = 2) {
  const source = new AudioBufferSourceNode(output, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(output, { type: "bandpass", frequency, Q });
  fading(source, source.connect(filter), at, length, volume);
}

/** Records a sound, so that playing it takes two audio nodes. Making dozens would slow a frame. */
function record(name: keyof typeof loops, seconds: number, sound: () => void): void {
  const { sampleRate } = audio!;
  const recorder = output = new OfflineAudioContext(
    1,
    Math.round(seconds * sampleRate),
    sampleRate,
  );
  sound();
  output = audio!;
  recorder.startRendering().then((buffer) => loops[name] = buffer);
}

function recordLoops(): void {
  record("dice", 1.7, () => {
    for (let at = 0; at < 1.65; at += 0.04 + Math.random() * 0.07) {
      noise(at, 0.03, 1800 + Math.random() * 1800, 0.7, 5);
    }
  });
  record("hooves", STRIDE, () =>
    [520, 660, 430].forEach((pitch, beat) => {
      noise(beat * 0.07, 0.05, pitch, 1.2, 6);
      tone(beat * 0.07, 0.05, pitch / 3, 0.2);
    }));
}

function repeat(buffer: AudioBuffer | undefined, seconds: number, gain: number): void {
  const source = new AudioBufferSourceNode(audio!, { buffer, loop: true });
  source.connect(new GainNode(audio!, { gain })).connect(audio!.destination);
  source.start();
  source.stop(audio!.currentTime + seconds);
}

const SOUNDS = {
  dice: (seconds: number) => repeat(loops.dice, seconds, 1),
  hooves: (seconds: number) =>
    repeat(loops.hooves, Math.ceil(seconds / STRIDE) * STRIDE, 0.5 + excitement),
  bell() {
    for (let at = 0; at < 0.9; at += 0.075) {
      [1320, 2210].forEach((pitch) => tone(at, 0.35, pitch, 0.09));
    }
  },
  finished() {
    noise(0, 1 + 2 * excitement, 1000, 0.15 + 0.5 * excitement, 0.5);
    [784, 1047].forEach((pitch, at) => tone(at * 0.1, 0.5, pitch, 0.2));
  },
  fanfare: () =>
    [523, 659, 784, 1047, 784, 1047].forEach((pitch, at) => tone(at * 0.13, 0.4, pitch, 0.2)),
  chips() {
    for (let at = 0; at < 0.7; at += 0.03 + Math.random() * 0.05) {
      tone(at, 0.05, 2600 + Math.random() * 1500, 0.07);
    }
  },
  drumroll(seconds: number) {
    const length = seconds || 2;
    for (let at = 0; at < length; at += 0.045) noise(at, 0.07, 900, 0.15 + 0.5 * at / length, 0.7);
  },
  reveal: () => tone(0, 0.22, 440, 0.18, 880),
  applause(seconds: number) {
    const length = seconds || 2.5;
    for (let at = 0; at < length; at += Math.random() * 0.03) {
      noise(at, 0.04, 1200 + Math.random() * 1600, 0.4 * (1 - at / length) + 0.02, 1.5);
    }
  },
  forza: () => [523, 784].forEach((pitch, at) => tone(at * 0.09, 0.2, pitch, 0.1)),
  gufa: () => [0, 0.28].forEach((at) => tone(at, 0.25, 390, 0.16, 320)),
  chime: () => [880, 1175].forEach((pitch, at) => tone(at * 0.11, 0.3, pitch, 0.15)),
};

function audible(): boolean {
  return soundOn.value && audio?.state === "running";
}

export function play(name: keyof typeof SOUNDS, seconds = 0): void {
  if (audible()) SOUNDS[name](seconds);
}

/**
 * Speaks only with the device's own voices, since a remote one would be sent the players' names.
 */
function speak(text: string): void {
  if (!soundOn.value || !voiceOn.value || !("speechSynthesis" in globalThis)) return;
  const voices = speechSynthesis.getVoices().filter((v) =>
    v.localService && v.lang.startsWith(language.value)
  );
  const voice = voices.find((v) => v.default) ?? voices.find((v) => /IT|GB/.test(v.lang)) ??
    voices[0];
  if (!voice) return;
  // Speech that is more than a line behind the race is dropped.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 1.2 }));
}

export const soundtrack: Follower = {
  onCue(cue, speed) {
    if (speed === Infinity) return;
    if (cue.kind === "throw") play("dice", (cue.lands - cue.at) / speed);
    if (cue.kind === "run" && !cue.hurried) play("hooves", (cue.move.arrive - cue.at) / speed);
    if (cue.kind === "arrive" && !cue.hurried) {
      const obstacle = obstacleOf(cue.roll.status);
      if (obstacle && audible()) OBSTACLE_ART[obstacle.kind].sound({ tone, noise });
      if (cue.roll.status === "finished") play("finished");
    }
    if (cue.kind === "event" && cue.event.type === "started") play("bell");
  },
  onWords(phrase, kind, speed) {
    if (speed === Infinity) return;
    if (kind === "news") play("chime");
    speak(say(phrase));
  },
};
