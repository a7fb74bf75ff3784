import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../art/Icon.tsx";
import { Silk } from "../../art/silks.tsx";
import { t } from "../../lib/i18n.ts";
import { AS_TYPED } from "../../ui/fields.tsx";
import { notify } from "../../ui/Notices.tsx";
import { pasteInto, readPaste, type Rows } from "./pasting.ts";

/** The browser then points at a pasted name that is too long, which `maxLength` would let by. */
export function atMost(most: number) {
  return { pattern: `.{0,${most}}`, title: t("refusal.name_too_long", { most }) };
}

type Props = {
  title: string;
  rows: Rows;
  onChange: (rows: Rows) => void;
  /** The most characters in each column. A second column is the sponsors'. */
  longest: number[];
  label: (n: number) => string;
  fewest: number;
  most: number;
  /** So many rows cannot be taken away. */
  kept?: number;
  /** For horses: the name that each runs under, shown where none is typed. */
  horses?: string[];
  named?: "required" | "fixed";
};

export function ListField(props: Props) {
  const { title, rows, onChange, longest, label, fewest, most, kept = 0, horses, named } = props;
  const group = useRef<HTMLFieldSetElement>(null);
  const focusRow = useRef<number>(null);
  useLayoutEffect(() => {
    if (focusRow.current === null) return;
    const row = group.current!.querySelectorAll("li")[focusRow.current];
    (row?.querySelector("input") ?? group.current!.querySelector("button"))?.focus();
    focusRow.current = null;
  });
  const resize = (next: Rows, focus: number) => {
    focusRow.current = focus;
    onChange(next);
  };
  const add = () => resize([...rows, longest.map(() => "")], rows.length);
  const put = (cells: Rows, y: number, x: number) => {
    const next = pasteInto(rows, cells, y, x);
    if (next.length > most) notify(t("organiser.cut", { n: most }));
    const fixed = (row: string[], at: number) => [rows[at][0], row[1]];
    onChange(named === "fixed" ? next.slice(0, most).map(fixed) : next.slice(0, most));
  };
  const paste = (event: ClipboardEvent, y: number, x: number) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    put(readPaste(text, x > 0), y, x);
  };
  // Enter goes down the list as in a spreadsheet, and so never sends a half-typed form.
  const goDown = (event: KeyboardEvent, y: number, x: number) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const below = group.current!.querySelectorAll("li")[y + 1];
    if (below) below.querySelectorAll("input")[x].focus();
    else if (rows.length < most && rows[y][0]) add();
  };
  return (
    <fieldset ref={group} class="night-list">
      <legend>
        <h3>{title}</h3>
      </legend>
      <ol>
        {rows.map((row, y) => (
          <li key={y}>
            {horses ? <Silk horse={y} /> : <b>{y + 1}</b>}
            {row.map((cell, x) => (
              <input
                key={x}
                value={cell}
                {...AS_TYPED}
                aria-label={x ? `${label(y + 1)}: ${t("organiser.sponsor")}` : label(y + 1)}
                placeholder={x ? t("organiser.sponsor") : horses?.[y] ?? label(y + 1)}
                required={named === "required" && y < kept}
                readOnly={named === "fixed" && !x}
                {...atMost(longest[x])}
                onInput={(event) => put([[event.currentTarget.value]], y, x)}
                onPaste={(event) => paste(event, y, x)}
                onKeyDown={(event) => goDown(event, y, x)}
              />
            ))}
            {fewest < most && (
              <button
                type="button"
                class="bare"
                aria-label={t("organiser.drop", { name: label(y + 1) })}
                disabled={rows.length <= fewest || y < kept}
                onClick={() => resize(rows.filter((_, at) => at !== y), y)}
              >
                <Icon name="close" />
              </button>
            )}
          </li>
        ))}
      </ol>
      {rows.length < most && (
        <button
          type="button"
          aria-label={t("organiser.add_named", { name: label(rows.length + 1) })}
          onClick={add}
        >
          <Icon name="plus" />
          {t("organiser.add")}
        </button>
      )}
    </fieldset>
  );
}
