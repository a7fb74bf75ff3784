// Input that arrives during an animation waits here, so that none is lost.
import type { Playback } from "./playback.ts";
import type { Scene } from "./scene.ts";

/** An input resolves to false if it failed, which drops the inputs that were queued behind it. */
type Input = (scene: Scene) => boolean | Promise<boolean>;

const queues = new WeakMap<Playback, Promise<boolean>>();

/**
 * Takes an input at any time, even during an animation. Inputs run one after another. Each cuts the
 * animation short, and is given the scene as all the inputs before it have left it.
 */
export function queueInput(playback: Playback, input: Input): Promise<boolean> {
  const result: Promise<boolean> = (queues.get(playback) ?? Promise.resolve(true)).then(
    async (wanted) => {
      if (!wanted) return false;
      playback.skip();
      await new Promise<void>((run) => playback.push({ type: "callback", run }));
      return input(playback.scene.peek()!);
    },
  ).finally(() => queues.get(playback) === result && queues.delete(playback));
  queues.set(playback, result);
  return result;
}
