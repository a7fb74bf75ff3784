import { useEffect, useState } from "preact/hooks";
import { deviceKey, ownerKey } from "./device.ts";
import { isKey, type Language, language, type Params, t } from "./i18n.ts";

/** A no from the server. It is put into words when shown, so it follows the language. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    readonly params: Params = {},
    readonly worded?: Record<Language, string>,
  ) {
    super(code);
  }

  get text(): string {
    const key = `refusal.${this.code}`;
    return this.worded?.[language.value] ?? (isKey(key) ? t(key, this.params) : this.code);
  }
}

export function asRefusal(error: unknown): Refusal {
  return error instanceof Refusal ? error : new Refusal("unreachable");
}

type Options = { method?: string; body?: unknown; signal?: AbortSignal };

/** Paths are relative, so the app also works under a proxy's sub-path. */
export async function request(path: string, options: Options = {}): Promise<Response> {
  const { body, signal, method = body === undefined ? "GET" : "POST" } = options;
  const headers = { "x-galoppo-key": deviceKey, "x-galoppo-owner": ownerKey.value ?? "" };
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(`api/${path}`, { method, headers, signal, body: sent });
  if (response.ok) return response;
  const { code, params, message } = await response.json();
  throw new Refusal(code, params, message);
}

export async function api<T>(path: string, options?: Options): Promise<T> {
  return await (await request(path, options)).json();
}

export type Fetched<T> = { data?: T; refusal?: Refusal; reload: () => void };

/** Fetches again when the path or body changes, keeping the last answer meanwhile. */
export function useApi<T>(path: string | null, body?: unknown, delay = 0): Fetched<T> {
  const [state, setState] = useState<{ data?: T; refusal?: Refusal }>({});
  const [round, setRound] = useState(0);
  useEffect(() => {
    if (path === null) return;
    const stop = new AbortController();
    const timer = setTimeout(() =>
      api<T>(path, { body, signal: stop.signal }).then(
        (data) => setState({ data }),
        (error) => stop.signal.aborted || setState({ refusal: asRefusal(error) }),
      ), delay);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [path, JSON.stringify(body), round]);
  return { ...state, reload: () => setRound((last) => last + 1) };
}

export async function download(path: string, name: string): Promise<void> {
  const link = document.createElement("a");
  const bytes = await (await request(path)).arrayBuffer();
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/toml" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
