// Every sound is synthesised here, so there is nothing to download.
import { OBSTACLE_ART, obstacleOf } from "../art/Obstacle.tsx";
import { soundOn, voiceOn } from "../lib/device.ts";
import { language } from "../lib/i18n.ts";
import { say } from "../lib/phrases.ts";
import type { Follower } from "./playback.ts";

let audio: AudioContext | undefined;
let hiss: AudioBuffer;
let crowd: { volume: AudioParam; pitch: AudioParam } | undefined;
let excitement = 0;

function startAudio(): void {
  audio = new AudioContext();
  hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1), 0);
  crowd = murmur();
  setCrowd(excitement);
}

// Browsers allow sound only after a tap or a key. A swipe or Escape does not count, so each tries.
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

/** Noise in the range of voices, which swells and fades slowly as a crowd does. */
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

/** From 0, silence, to 1. The crowd gets louder and higher with it, and the hooves heavier. */
export function setCrowd(level: number): void {
  excitement = level;
  const volume = soundOn.peek() && level ? 0.02 + 0.2 * level ** 2 : 0;
  crowd?.volume.setTargetAtTime(volume, audio!.currentTime, 0.4);
  crowd?.pitch.setTargetAtTime(450 + 600 * level, audio!.currentTime, 0.6);
}

soundOn.subscribe((on) => {
  setCrowd(excitement);
  if (!on) globalThis.speechSynthesis?.cancel();
});

function fading(
  source: AudioScheduledSourceNode,
  last: AudioNode,
  at: number,
  length: number,
  volume: number,
) {
  const [gain, start] = [audio!.createGain(), audio!.currentTime + at];
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + length);
  last.connect(gain).connect(audio!.destination);
  source.start(start);
  source.stop(start + length);
}

function tone(at: number, length: number, pitch: number, volume: number, slideTo = pitch) {
  const oscillator = new OscillatorNode(audio!, { type: "triangle" });
  oscillator.frequency.setValueAtTime(pitch, audio!.currentTime + at);
  oscillator.frequency.exponentialRampToValueAtTime(slideTo, audio!.currentTime + at + length);
  fading(oscillator, oscillator, at, length, volume);
}

function noise(at: number, length: number, frequency: number, volume: number, Q = 2) {
  const source = new AudioBufferSourceNode(audio!, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(audio!, { type: "bandpass", frequency, Q });
  fading(source, source.connect(filter), at, length, volume);
}

const SOUNDS = {
  dice(seconds: number) {
    for (let at = 0; at < seconds; at += 0.04 + Math.random() * 0.07) {
      noise(at, 0.03, 1800 + Math.random() * 1800, 0.7, 5);
    }
  },
  hooves(seconds: number) {
    const weight = 0.5 + excitement;
    for (let at = 0; at < seconds; at += 0.3) {
      [520, 660, 430].forEach((pitch, beat) => {
        noise(at + beat * 0.07, 0.05, pitch, 1.2 * weight, 6);
        tone(at + beat * 0.07, 0.05, pitch / 3, 0.2 * weight);
      });
    }
  },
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

/** Only the device's own voices: a remote one would send the players' names away. */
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
