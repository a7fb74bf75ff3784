// This worker runs a second Python, with NumPy. It is sent Python's files first, and then jobs.
import type { PyProxy } from "pyodide/ffi";
import { fromPython, type Parts, startPython } from "./python.ts";

let started: Promise<PyProxy>;

self.onmessage = async ({ data, ports: [reply] }: MessageEvent<Parts | Uint8Array>) => {
  if (!(data instanceof Uint8Array)) {
    started = startPython(data).then((python) => python.pyimport("galoppo.site.odds_worker"));
    return;
  }
  try {
    const result = (await started).run(data);
    reply.postMessage(fromPython(result));
    result.destroy();
  } catch (error) {
    console.error(error);
    reply.postMessage(undefined);
  }
};
