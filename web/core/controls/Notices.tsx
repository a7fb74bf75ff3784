import { asRefusal } from "../backend/refusal.ts";
import { signal } from "@preact/signals";

const notice = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout>;
let refused = false;

export function notify(text: string): void {
  refused = false;
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => notice.value = null, 4000 + text.length * 50);
}

export function complain(error: unknown): void {
  notify(asRefusal(error).text);
  refused = true;
}

/** Call this when a command succeeds, so that an earlier refusal is not mistaken for its answer. */
export function clearComplaint(): void {
  if (!refused) return;
  clearTimeout(timer);
  notice.value = null;
}

/** Shows the notices. A modal dialog covers those of the page, so each dialog renders this too. */
export function Notices() {
  const text = notice.value;
  return (
    <div class="notices" role="alert">
      {text && <p onClick={() => notice.value = null}>{text}</p>}
    </div>
  );
}
