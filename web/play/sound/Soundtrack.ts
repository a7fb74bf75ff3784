// A table is heard for as long as this component is on the page. It is downloaded only by a device
// that plays.
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { say } from "../../core/language/phrases.ts";
import { sum } from "../../core/range.ts";
import { useTable } from "../table/context.ts";
import type { Follower } from "../table/playback.ts";
import { effectsOf, moodOf } from "./cues.ts";
import { Mixer, UPDATE_EVERY } from "./mixer.ts";
import { play, playing } from "./output.ts";
import { isSpeaking, speak, stopSpeaking } from "./voice.ts";

type Props = { audio: AudioContext; music: boolean; effects: boolean; voice: boolean };

/** Ticks once a second for the last ten seconds before `deadline`. */
function useTicking(deadline: number | null): void {
  useEffect(() => {
    if (deadline === null) return;
    const stops = [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((left) => {
      const wait = deadline - left - clock.now();
      return wait >= 0 && clock.after(wait, () => play(left > 3 ? "tick" : "lastTick"));
    });
    return () => stops.forEach((stop) => stop && stop());
  }, [deadline]);
}

/** Calls `run` each time that `count` has grown. */
function useRise(count: number, run: () => void): void {
  const last = useRef(count);
  useEffect(() => {
    if (count > last.current) run();
    last.current = count;
  }, [count]);
}

export function Soundtrack({ audio, music, effects, voice }: Props) {
  const table = useTable();
  const { playback, view, deadline, guestTotals } = table;
  const mixer = useMemo(() => new Mixer(audio), [audio]);
  const mix = { music, effects, ...moodOf(table) };
  const latest = useRef(mix);
  latest.current = mix;
  const update = () => mixer.update({ ...latest.current, speaking: isSpeaking() });

  useLayoutEffect(update, Object.values(mix));
  useLayoutEffect(() => {
    playing.mixer = mixer;
    const timer = setInterval(update, 1000 * UPDATE_EVERY);
    return () => {
      clearInterval(timer);
      mixer.close();
      if (playing.mixer === mixer) playing.mixer = undefined;
    };
  }, [mixer]);

  useLayoutEffect(() => {
    const follower: Follower = {
      onCue(cue, speed) {
        if (speed === Infinity) return;
        for (const [name, seconds] of effectsOf(cue, playback.scene.peek()!)) {
          play(name, seconds && seconds / speed);
        }
      },
      onWords(phrase, kind, speed) {
        if (speed === Infinity) return;
        if (kind === "news") play("chime");
        if (voice) speak(say(phrase));
        update();
      },
    };
    playback.followers.push(follower);
    return () => {
      playback.followers.splice(playback.followers.indexOf(follower), 1);
      stopSpeaking();
    };
  }, [playback, mixer, voice]);

  const betting = view.evening.phase === "betting";
  const cheer = table.role === "phone" ? undefined : table.cheers.value.at(-1);
  useTicking(betting ? deadline : null);
  useRise(sum(guestTotals?.staked ?? []), () => betting && play("stake"));
  useRise(cheer?.id ?? -1, () => mix.hush || play(cheer!.kind));
  return null;
}
