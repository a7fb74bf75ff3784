// benchmarks/sound.py runs this in a browser, to render the game's mixer without playing it.
import { type EffectName, EFFECTS } from "../play/sound/effects.ts";
import { type Mix, Mixer, UPDATE_EVERY } from "../play/sound/mixer.ts";
import { arrange, type Tune } from "../play/sound/score.ts";
import { TUNES } from "../play/sound/tunes.ts";
import { sum } from "../core/range.ts";

/** At this time, the mix is changed or an effect is played. */
type Step = [number, Partial<Mix> | EffectName];

/** Returns the samples, which are 32-bit floats, as a data URL. */
async function render(steps: Step[], seconds: number, rate: number): Promise<unknown> {
  const audio = new OfflineAudioContext(1, Math.round(seconds * rate), rate);
  const mixer = new Mixer(audio);
  const mix: Mix = {
    music: true,
    effects: true,
    tune: null,
    crowd: 0,
    hush: false,
    speaking: false,
  };
  for (let at = 0; at < seconds - UPDATE_EVERY; at += UPDATE_EVERY) {
    const due = steps.filter(([time]) => time >= at && time < at + UPDATE_EVERY);
    audio.suspend(at).then(() => {
      for (const [, step] of due) if (typeof step !== "string") Object.assign(mix, step);
      mixer.update(mix);
      for (const [, step] of due) if (typeof step === "string") mixer.play(step);
      audio.resume();
    });
  }
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([(await audio.startRendering()).getChannelData(0)]));
  return new Promise((done) => reader.onload = () => done(reader.result));
}

const secondsOf = (tune: Tune) =>
  sum(tune.parts.flatMap((_, part) => arrange(tune, part)).map(({ seconds }) => seconds));

Object.assign(globalThis, {
  render,
  effects: Object.keys(EFFECTS),
  tunes: Object.entries<Tune>(TUNES).map(([name, tune]) => ({
    name,
    seconds: secondsOf(tune),
    loops: tune.repeatFrom !== undefined,
  })),
});
