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

/** For when a command has succeeded, so that an earlier refusal is not taken for its answer. */
export function clearComplaint(): void {
  if (!refused) return;
  clearTimeout(timer);
  notice.value = null;
}

/** A modal dialog covers the page's own, so each dialog has one too. */
export function Notices() {
  const text = notice.value;
  return (
    <div class="notices" role="alert">
      {text && <p onClick={() => notice.value = null}>{text}</p>}
    </div>
  );
}
