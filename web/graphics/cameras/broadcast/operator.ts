// The operator runs `film` in a worker if it can, so that the rest of the page cannot slow it down.
import { FONT, OFFSCREEN } from "../../canvas/pen.ts";
import { film, type Take } from "./film.ts";

/** While the operator is `behind`, frames are dropped instead of queued. */
export type Operator = { behind(): boolean; draw(take: Take): void; stop(): void };

const MOST_WAITING = 2;

function startWorker(): Promise<Worker | undefined> {
  const worker = new Worker("film.js");
  return new Promise<boolean>((answer) => {
    worker.onmessage = ({ data }) => answer(data);
    worker.onerror = (error) => {
      error.preventDefault();
      answer(false);
    };
  }).then((able) => able ? worker : void worker.terminate());
}

function inWorker(worker: Worker, canvas: OffscreenCanvas): Operator {
  let waiting = 0;
  worker.onerror = null;
  worker.onmessage = () => waiting--;
  worker.postMessage(canvas, [canvas]);
  return {
    behind: () => waiting >= MOST_WAITING,
    draw(take) {
      waiting++;
      worker.postMessage(take);
    },
    stop: () => worker.terminate(),
  };
}

export async function operatorOf(canvas: HTMLCanvasElement): Promise<Operator> {
  const worker = OFFSCREEN && await startWorker();
  if (worker) return inWorker(worker, canvas.transferControlToOffscreen());
  await Promise.allSettled([document.fonts.load(`800 1em ${FONT}`)]);
  return { behind: () => false, draw: film(canvas), stop() {} };
}
