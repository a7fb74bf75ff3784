// This module opens the device's audio, which browsers allow only after a tap or a key.
import { signal } from "@preact/signals";
import type { Mixer } from "./mixer.ts";

let audio: AudioContext | undefined;

/** This is the audio context, while the browser lets it play. */
export const running = signal<AudioContext | undefined>(undefined);
/** This is the mixer, while this device is playing a table's sound. */
export const playing: { mixer?: Mixer } = {};

export const hasAudio = "AudioContext" in globalThis;

export function openAudio(): void {
  if (!hasAudio) return;
  audio ??= new AudioContext();
  const look = () => running.value = audio!.state === "running" ? audio : undefined;
  audio.onstatechange = look;
  // Besides "suspended" there is "interrupted", which iOS uses for a call.
  if (!look()) audio.resume().catch(() => {});
}

// A swipe or Escape does not count as permission, so every gesture tries.
for (const gesture of ["pointerup", "click", "keydown"]) {
  addEventListener(gesture, openAudio, { capture: true });
}

// iOS speaks only once speech has been begun inside a tap.
addEventListener(
  "click",
  () => globalThis.speechSynthesis?.speak(new SpeechSynthesisUtterance("")),
  { capture: true, once: true },
);

export const play: Mixer["play"] = (name, seconds) => playing.mixer?.play(name, seconds);
