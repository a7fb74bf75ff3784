// A horse is the dearest thing in a frame, so a worker paints the next pose while the page shows
// the last. Where no worker can, the page paints it.
import { apply, BIB, stanceOf } from "../../art/anatomy.ts";
import { silksOf } from "../../art/silks.tsx";
import { OFFSCREEN, type Sprite } from "./pen.ts";
import { paintPortrait, type Portrait } from "./portrait.ts";

/** `bib` is where the number goes in this pose, in the horse's units. */
export type HorseSprite = Sprite & { bib: [number, number] };

let started = false, worker: Worker | undefined;
/** The worker answers in order. */
const waiting: ((sprite: Sprite) => void)[] = [];

function start(): void {
  started = true;
  const starting = new Worker("painter.js");
  starting.onmessage = ({ data }) => data ? waiting.shift()!(data) : worker = starting;
  starting.onerror = (error) => {
    error.preventDefault();
    worker = undefined;
    starting.terminate();
  };
}

function withBib(sprite: Sprite, { pose, facing }: Portrait, key: string): HorseSprite {
  const [x, y] = apply(stanceOf(pose), BIB);
  return { ...sprite, key, bib: [x * facing, y] };
}

/** Keeps the newest picture of one horse. */
export class Painter {
  sprite?: HorseSprite;
  #busy = false;

  /**
   * Asks for a picture, unless `key` names the one already here or another is on its way. The
   * first picture, and one wanted `atOnce`, is ready on return.
   */
  paint(look: Omit<Portrait, "silks">, key: string, atOnce: boolean): void {
    if (!started && OFFSCREEN && !atOnce) start();
    const old = this.sprite;
    if (old?.key === key) return;
    const portrait = { ...look, silks: silksOf(look.horse) };
    if (!worker || !old || atOnce) {
      this.sprite = withBib(paintPortrait(portrait, old), portrait, key);
    } else if (!this.#busy) {
      this.#busy = true;
      waiting.push((sprite) => {
        this.#busy = false;
        if (this.sprite === old) this.sprite = withBib(sprite, portrait, key);
      });
      worker.postMessage(portrait);
    }
  }
}
