// Plays a device's messages, read as JSON from standard input, and prints what the caller said.
import "./table.ts";
import { say } from "../core/language/phrases.ts";
import { Playback } from "../play/table/playback.ts";
import { SteppedClock } from "./clock.ts";

const clock = new SteppedClock();
const calls: string[] = [];
/** For each update, the seconds from its arrival until its view was shown. */
const lengths: number[] = [];
let arrived = 0;
const playback = new Playback(clock, [{
  onWords: (phrase, kind) => kind === "call" && calls.push(say(phrase)),
  onCue: (cue) => cue.kind === "reveal" && lengths.push(clock.now() - arrived),
}]);
for (const message of await new Response(Deno.stdin.readable).json()) {
  arrived = clock.now();
  playback.push(message);
  clock.step(60);
}
console.log(JSON.stringify({ calls, lengths }));
