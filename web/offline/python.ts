// This downloads and starts Python. scripts/site.py writes its files and lists them in engine.json.
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";

export type Part =
  | "loader"
  | "runtime"
  | "wasm"
  | "library"
  | "galoppo"
  | "packages"
  | "numpy"
  | "lock";
export type Parts = Partial<Record<Part, Blob>>;
type Listing = Record<Part, { path: string; bytes: number; xz: boolean }>;

/** Both workers need these parts. */
export const COMMON: Part[] = ["loader", "runtime", "wasm", "lock", "library", "galoppo"];

const fetchFile = self.fetch.bind(self);

async function get(path: string): Promise<Response> {
  const response = await fetchFile(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

let listing: Listing;

/** The parts are compressed files, so their size does not depend on what the host can do. */
export async function download(parts: Part[], onProgress = (_: number) => {}): Promise<Parts> {
  listing ??= await (await get("engine.json")).json();
  const total = parts.reduce((sum, part) => sum + listing[part].bytes, 0);
  let received = 0;
  const one = async (part: Part) => {
    const counting = new TransformStream<Uint8Array<ArrayBuffer>>({
      transform(chunk, next) {
        onProgress((received += chunk.length) / total);
        next.enqueue(chunk);
      },
    });
    const { body } = await get(listing[part].path);
    const sent = body!.pipeThrough(counting);
    const content = listing[part].xz ? sent : sent.pipeThrough(new DecompressionStream("gzip"));
    return [part, await new Response(content).blob()];
  };
  return Object.fromEntries(await Promise.all(parts.map(one)));
}

export async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.arrayBuffer());
}

/** Returns a copy of Python's `bytes`. */
export const fromPython = (bytes: PyProxy): Uint8Array<ArrayBuffer> => bytes.toJs();

/** When its WebAssembly cannot run, Pyodide only logs that, and then waits for ever. */
function instantiationFailure(): Promise<never> {
  const { instantiateStreaming } = WebAssembly;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiateStreaming(source, imports);
      instance.catch(reject);
      return instance;
    };
  });
}

export function startPython(parts: Parts): Promise<PyodideAPI> {
  return Promise.race([instantiationFailure(), load(parts)]);
}

async function load(parts: Parts): Promise<PyodideAPI> {
  const script = (blob?: Blob) =>
    import(URL.createObjectURL(new Blob([blob!], { type: "text/javascript" })));
  const [loader, runtime] = await Promise.all([script(parts.loader), script(parts.runtime)]);
  // Pyodide insists on fetching two files, so `fetch` is replaced to return the downloaded copies.
  self.fetch = (address) =>
    Promise.resolve(
      new Response(String(address).endsWith(".wasm") ? parts.wasm : parts.library, {
        headers: { "content-type": "application/wasm" },
      }),
    );
  const here = new URL(".", location.href).href;
  const python = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: here,
    packageBaseUrl: here,
    createPyodideModule: runtime.default,
    lockFileContents: await parts.lock!.text(),
    env: { PYDANTIC_DISABLE_PLUGINS: "1" },
  });
  for (const part of [parts.galoppo, parts.packages, parts.numpy]) {
    if (!part) continue;
    const packed = python.toPy(await bytesOf(part));
    const archive = python.pyimport("lzma").decompress(packed);
    python.unpackArchive(fromPython(archive), "zip");
    packed.destroy();
    archive.destroy();
  }
  return python;
}
