// Every effect is built from these tones and noises. Times are in seconds from now.
import type { Synth } from "../../graphics/art/Obstacle.tsx";

/** A stroke is its time, its pitch in hertz and its volume. */
export type Stroke = [number, number, number];

export type Kit = Synth & {
  /** Plays many short noises, in order, on three audio nodes. Dozens of nodes would slow a frame. */
  patter(strokes: Stroke[], ring: number, Q: number): void;
};

let noiseBuffer: AudioBuffer | undefined;

/** Returns a source of endless white noise, which has not been started. */
export function hiss(audio: BaseAudioContext, playbackRate = 1): AudioBufferSourceNode {
  if (!noiseBuffer) {
    noiseBuffer = audio.createBuffer(1, 100_003, audio.sampleRate);
    const samples = noiseBuffer.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
  }
  return new AudioBufferSourceNode(audio, { buffer: noiseBuffer, loop: true, playbackRate });
}

export function kitFor(out: AudioNode): Kit {
  const audio = out.context;
  /** Plays a source through `last`, and returns its volume, which starts at 0. */
  function sounding(source: AudioScheduledSourceNode, last: AudioNode, from: number, to: number) {
    const volume = new GainNode(audio, { gain: 0 });
    last.connect(volume).connect(out);
    source.start(audio.currentTime + from);
    source.stop(audio.currentTime + to);
    return volume.gain;
  }
  function strike(gain: AudioParam, at: number, volume: number, ring: number) {
    gain.setTargetAtTime(volume, audio.currentTime + at, 0.0007);
    gain.setTargetAtTime(0, audio.currentTime + at + 0.004, ring);
  }
  const patter: Kit["patter"] = (strokes, ring, Q) => {
    const [source, filter] = [hiss(audio), new BiquadFilterNode(audio, { type: "bandpass", Q })];
    const end = strokes[strokes.length - 1][0] + 8 * ring;
    const gain = sounding(source, source.connect(filter), strokes[0][0], end);
    for (const [at, pitch, volume] of strokes) {
      filter.frequency.setValueAtTime(pitch, audio.currentTime + at);
      strike(gain, at, volume, ring);
    }
  };
  return {
    patter,
    noise: (at, length, pitch, volume, Q = 2) => patter([[at, pitch, volume]], length / 6, Q),
    tone(at, length, pitch, volume, slideTo = pitch) {
      const source = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
      source.frequency.setValueAtTime(pitch, audio.currentTime + at);
      source.frequency.exponentialRampToValueAtTime(slideTo, audio.currentTime + at + length);
      strike(sounding(source, source, at, at + 1.5 * length), at, volume, length / 5);
    },
  };
}
