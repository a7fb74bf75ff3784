// Painting a horse is the slowest part of a frame, so a worker paints the next pose while the page
// shows the last. In a browser whose workers cannot paint, the page does it.
import { silksOf } from "../../art/silks.tsx";
import { OFFSCREEN } from "../../canvas/pen.ts";
import { type HorseSprite, paintPortrait, type Portrait } from "../../canvas/portrait.ts";

let started = false, worker: Worker | undefined;
/** The worker answers in order. */
const waiting: ((sprite: HorseSprite) => void)[] = [];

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
      this.sprite = { ...paintPortrait(portrait, old), key };
    } else if (!this.#busy) {
      this.#busy = true;
      waiting.push((sprite) => {
        this.#busy = false;
        if (this.sprite === old) this.sprite = { ...sprite, key };
      });
      worker.postMessage(portrait);
    }
  }
}
