// The engine calls the odds' worker through this. The game never waits for it, or for NumPy.
import { download, type Parts } from "./python.ts";

export class OddsWorker {
  #worker?: Promise<Worker>;
  #waiting = new Set<(result: undefined) => void>();

  constructor(readonly common: Parts) {}

  /** If this fails, the next job tries again. */
  #start(): Promise<Worker | undefined> {
    this.#worker ??= download(["numpy"]).then((numpy) => {
      const worker = new Worker("odds.js", { type: "module" });
      worker.onerror = (event) => {
        event.preventDefault(); // or the page would hear of it as the engine's own failure
        this.#worker = undefined;
        for (const settle of this.#waiting) settle(undefined);
      };
      worker.postMessage({ ...this.common, ...numpy });
      return worker;
    });
    return this.#worker.catch(() => this.#worker = undefined);
  }

  async compute(job: Uint8Array): Promise<Uint8Array | undefined> {
    const worker = await this.#start();
    if (!worker) return undefined;
    const { port1, port2 } = new MessageChannel();
    let settle!: (result?: Uint8Array) => void;
    const result = await new Promise<Uint8Array | undefined>((resolve) => {
      this.#waiting.add(settle = resolve);
      port1.onmessage = ({ data }) => resolve(data);
      worker.postMessage(job, [port2]);
    });
    this.#waiting.delete(settle);
    port1.close();
    return result;
  }
}
