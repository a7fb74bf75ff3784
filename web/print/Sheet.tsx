import type { ComponentChildren } from "preact";
import type { Key, Params } from "../core/language/i18n.ts";

/** Returns a text in the kit's language, which need not be the page's. */
export type Say = (key: Key, params?: Params) => string;

type Props = { title: string; note: string; kind?: string; children: ComponentChildren };

/** Shows one page of the kit. */
export function Sheet({ title, note, kind = "", children }: Props) {
  return (
    <section class="sheet">
      <div class="leaf">
        <div class="masthead">
          <h2>{title}</h2>
          <p>{note}</p>
          <b>Galoppo</b>
        </div>
        <div class={`cuts ${kind}`}>{children}</div>
      </div>
    </section>
  );
}

/** Shows a line to write on. */
export function Blank({ children }: { children: ComponentChildren }) {
  return <p class="blank">{children}</p>;
}
