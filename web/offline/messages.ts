// The page and the engine's worker send each other these messages.

/** This says why changes cannot be stored. */
export type StorageTrouble = "full" | "unavailable";

export type ToEngine =
  /** Only tests give a `seed` or a `botDelay`. */
  | { type: "start"; seed?: number; botDelay?: number }
  /** Each argument is JSON text or a file. */
  | { type: "call"; id: number; name: string; values: (string | File)[] }
  | { type: "abandon"; id: number }
  | { type: "open"; channel: number; table: string; since: number }
  | { type: "send"; channel: number; text: string }
  | { type: "close"; channel: number };

export type FromEngine =
  | { type: "progress"; share: number }
  | { type: "ready" }
  | { type: "failed"; why: "download" | "start" | "data" }
  /** Another tab has the games, so this one can store nothing more. */
  | { type: "displaced" }
  | { type: "storage"; trouble: StorageTrouble | null }
  /** The answer is JSON text, a file's content, or null after an error other than a refusal. */
  | { type: "answer"; id: number; answer: string | Uint8Array<ArrayBuffer> | null }
  | { type: "message"; channel: number; text: string }
  | { type: "closed"; channel: number };
