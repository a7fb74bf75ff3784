import { asRefusal } from "../lib/api.ts";
import { Cell, useCell } from "../lib/cell.ts";

const notice = new Cell<string | null>(null);
let timer: ReturnType<typeof setTimeout>;

export function notify(text: string): void {
  notice.set(text);
  clearTimeout(timer);
  timer = setTimeout(() => notice.set(null), 4000 + text.length * 50);
}

export function complain(error: unknown): void {
  notify(asRefusal(error).text);
}

/** A modal dialog covers the page's own, so each dialog has one too. */
export function Notices() {
  const text = useCell(notice);
  return (
    <div class="notices" role="alert">
      {text && <p onClick={() => notice.set(null)}>{text}</p>}
    </div>
  );
}
