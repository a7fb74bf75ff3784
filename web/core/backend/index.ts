// This module holds the backend that the page uses, and hooks that read from it.
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { backendOver, type Transport } from "./backend.ts";
import { asRefusal, type Refusal } from "./refusal.ts";
import { remote } from "./remote.ts";

/** The static site adds these components to the pages. */
export type Site = {
  /** This reports the loading of the site, and trouble with storage or with another tab. */
  Status: ComponentType;
  StorageNote: ComponentType;
  /** This explains, where an invitation would be, that phones cannot join the static site. */
  NoPhones: ComponentType;
  PhonesCard: ComponentType;
};

export let backend = backendOver(remote);
/** This is null when the page comes from a Galoppo server. */
export let site: Site | null = null;

/**
 * The static site calls this before anything is drawn. A served page thus carries none of its code.
 */
export function runAsSite(local: Transport, parts: Site): void {
  backend = backendOver(local);
  site = parts;
}

export type Answer<T> = { data?: T; refusal?: Refusal; reload: () => void };

const RETRY_MS = 3000;

/**
 * Calls `ask`, and calls it again `delay` ms after `inputs` change in value. The last answer is
 * kept until the new one arrives. While the server cannot be reached, it keeps asking.
 */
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
  const reload = () => setRound((last) => last + 1);
  useEffect(() => {
    if (state.refusal?.code !== "unreachable") return;
    const timer = setTimeout(reload, RETRY_MS);
    return () => clearTimeout(timer);
  }, [state]);
  return { ...state, reload };
}

export const useAbout = () => useAnswer(() => backend.about());
export const useBoards = () => useAnswer(() => backend.boards());
