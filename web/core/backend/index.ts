// The backend that this page uses, and a hook for reading from it.
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backendOver, type Transport } from "./backend.ts";
import { asRefusal, type Refusal } from "./refusal.ts";
import { remote } from "./remote.ts";

/** What the static site adds to the pages. */
export type Site = {
  /** Loading, and trouble with storage or with another tab. */
  Status: ComponentType;
  StorageNote: ComponentType;
  /** A sentence, for wherever phones would join. */
  NoPhones: ComponentType;
  PhonesCard: ComponentType;
};

export let backend = backendOver(remote);
/** Null when a server is behind the page. */
export let site: Site | null = null;

/** The site's script calls this before anything is drawn, so a served page has none of its code. */
export function runAsSite(local: Transport, parts: Site): void {
  backend = backendOver(local);
  site = parts;
}

export type Answer<T> = { data?: T; refusal?: Refusal; reload: () => void };

/** Asks again, after `delay` ms, when `inputs` change in value. The last answer stays meanwhile. */
export function useAnswer<T>(
  ask: (signal: AbortSignal) => Promise<T> | undefined,
  inputs: unknown[] = [],
  delay = 0,
): Answer<T> {
  const [state, setState] = useState<{ data?: T; refusal?: Refusal }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    const timer = setTimeout(() =>
      ask(stop.signal)?.then(
        (data) => stop.signal.aborted || setState({ data }),
        (error) => stop.signal.aborted || setState({ refusal: asRefusal(error) }),
      ), delay);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [JSON.stringify(inputs), round]);
  return { ...state, reload: () => setRound((last) => last + 1) };
}

export const useAbout = () => useAnswer(() => backend.about());
export const useBoards = () => useAnswer(() => backend.boards());
