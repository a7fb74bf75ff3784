// This worker runs the Python service behind a message port. `galoppo.site` is the other half.
import type { PyProxy } from "pyodide/ffi";
import type { FromEngine, ToEngine } from "./messages.ts";
import { OddsWorker } from "./odds.ts";
import { shrink } from "./photo.ts";
import { bytesOf, COMMON, download, fromPython, startPython } from "./python.ts";
import { nothingSaved, type Outcome, SavedGames } from "./saved.ts";

type Message<Type> = Extract<ToEngine, { type: Type }>;

const tell = (message: FromEngine) => self.postMessage(message);

/**
 * Reports a failure to the page, and returns a promise that never settles so that nothing follows.
 */
const failing = (why: "download" | "start" | "data") => (error: unknown) => {
  console.error(error);
  tell({ type: "failed", why });
  return new Promise<never>(() => {});
};

async function stored(writing?: Promise<Outcome>): Promise<boolean> {
  if (!writing) return true; // the page is saying that nothing is kept
  const outcome = await writing;
  if (outcome === "displaced") tell({ type: "displaced" });
  else tell({ type: "storage", trouble: outcome === "full" ? "full" : null });
  return outcome === "stored";
}

async function start({ seed, botDelay = 1 }: Message<"start">) {
  if (!self.DecompressionStream) await failing("start")("DecompressionStream is missing");
  const parts = await download(
    [...COMMON, "packages"],
    (share) => tell({ type: "progress", share }),
  ).catch(failing("download"));
  const module = await startPython(parts)
    .then((python) => python.pyimport("galoppo.site.port"))
    .catch(failing("start"));

  let games: SavedGames | undefined = new SavedGames();
  const { key, database, journal } = await games.load().catch(() => {
    games = undefined;
    tell({ type: "storage", trouble: "unavailable" });
    return nothingSaved();
  });
  const odds = new OddsWorker({ ...parts, packages: undefined });
  const browser = {
    send: (channel: number, text: string) => tell({ type: "message", channel, text }),
    append: (entry: PyProxy) => stored(games?.append(fromPython(entry))),
    replace: (database: PyProxy) => stored(games?.replace(fromPython(database))),
    compute: (job: PyProxy) => odds.compute(fromPython(job)),
    shrink: (picture: PyProxy, side: number) => shrink(fromPython(picture), side),
  };
  const port: PyProxy = await module
    .open_port(browser, "/data", key, database, journal, seed, botDelay)
    .catch(failing("data"));
  tell({ type: "ready" });
  return { port, key };
}

let engine: ReturnType<typeof start>;
/** The calls under way whose answers are still wanted. */
const wanted = new Set<number>();

async function call({ id, name, values }: Message<"call">): Promise<void> {
  wanted.add(id);
  let answer = null;
  try {
    const { port } = await engine;
    const sent = await Promise.all(values.map((it) => it instanceof File ? bytesOf(it) : it));
    const file = values.find((it) => it instanceof File);
    const abandoned = () => Promise.resolve(!wanted.has(id));
    const result = await port.call(name, sent, file?.name ?? "", abandoned);
    answer = typeof result === "string" ? result : fromPython(result);
    result.destroy?.();
  } catch (error) {
    console.error(error);
  }
  wanted.delete(id);
  tell({ type: "answer", id, answer });
}

/** This holds each open channel's current work, which its next message waits for. */
const channels = new Map<number, Promise<unknown>>();

function receive(channel: number, text: (key: string) => string): void {
  const next = channels.get(channel)?.then(async () => {
    const { port, key } = await engine;
    if (!await port.receive(channel, text(key)).catch(console.error)) close(channel);
  });
  if (next) channels.set(channel, next);
}

function close(channel: number): void {
  channels.get(channel)?.then(async () => {
    (await engine).port.close(channel);
    tell({ type: "closed", channel });
  });
  channels.delete(channel);
}

self.onmessage = ({ data }: MessageEvent<ToEngine>) => {
  switch (data.type) {
    case "start":
      return engine = start(data);
    case "call":
      return call(data);
    case "abandon":
      return wanted.delete(data.id);
    case "open": {
      const { channel, table, since } = data;
      channels.set(channel, engine);
      const hello = (key: string) => ({ type: "hello", table, key, owner: key, since });
      return receive(channel, (key) => JSON.stringify(hello(key)));
    }
    case "send":
      return receive(data.channel, () => data.text);
    case "close":
      return close(data.channel);
  }
};
