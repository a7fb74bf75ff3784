// The caller speaks only with the device's own voices, since a remote one would be sent the
// players' names.
import { language } from "../../core/language/i18n.ts";

export function speak(text: string): void {
  if (!("speechSynthesis" in globalThis)) return;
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

export const isSpeaking = () => Boolean(globalThis.speechSynthesis?.speaking);
export const stopSpeaking = () => globalThis.speechSynthesis?.cancel();
