import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { AS_TYPED } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { Silk } from "../../graphics/art/silks.tsx";
import { NIGHT } from "../../rule_tables.ts";
import { blankRows, type Bound } from "./plan.ts";
import { COLUMNS, type List } from "./spreadsheet/blocks.ts";
import type { Rows } from "./spreadsheet/cells.ts";
import type { Pasted } from "./spreadsheet/Step.tsx";

/** A list may hold a thousand guests, so only this many are shown until all are asked for. */
const FIRST_GUESTS = 5;

/** Makes the browser point at a pasted name that is too long, which `maxLength` would let by. */
export function atMost(most: number) {
  return { pattern: `.{0,${most}}`, title: t("refusal.name_too_long", { most }) };
}

/** Makes an `onPaste` handler. One cell goes into the box as usual, and several go to `take`. */
export function severalCells(take: (text: string) => void) {
  return (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!/[\t\r\n]/.test(text.trimEnd())) return;
    event.preventDefault();
    take(text);
  };
}

type Props = {
  list: List;
  rows: Rows;
  bound: Bound;
  label: (n: number) => string;
  hint?: string;
  onChange: (rows: Rows) => void;
  onPaste: (pasted: Pasted) => void;
  /** In a list of horses, these default names are shown where none is typed. */
  horses?: string[];
  /** In a list of guests, these are the teams to choose from. */
  teams?: Rows;
};

export function ListField(props: Props) {
  const { list, rows, bound, label, hint, onChange, onPaste, horses, teams } = props;
  const { fewest, most, kept = 0, fixed } = bound;
  const group = useRef<HTMLFieldSetElement>(null);
  const focusRow = useRef<number>(null);
  const [whole, setWhole] = useState(list !== "guests");
  const lineAt = (y: number) => group.current!.querySelector(`li[data-row="${y}"]`);
  useLayoutEffect(() => {
    if (focusRow.current === null) return;
    const box = lineAt(focusRow.current)?.querySelector("input");
    (box ?? group.current!.querySelector("button"))?.focus();
    focusRow.current = null;
  });
  const resize = (next: Rows, focus: number) => {
    focusRow.current = focus;
    onChange(next);
  };
  const add = () => {
    setWhole(true);
    resize([...rows, ...blankRows(list, 1)], rows.length);
  };
  const put = (text: string, y: number, x: number) =>
    onChange(rows.map((row, at) => at === y ? row.map((old, at) => at === x ? text : old) : row));
  // Enter goes down the list as in a spreadsheet, and so never sends a half-typed form.
  const goDown = (event: KeyboardEvent, y: number, x: number) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const below = lineAt(y + 1);
    if (below) below.querySelectorAll("input")[x].focus();
    else if (y + 1 < rows.length) {
      focusRow.current = y + 1;
      setWhole(true);
    } else if (rows.length < most && rows[y][0]) add();
  };
  const longest = (x: number) => x || list === "races" ? NIGHT.longest_title : NIGHT.longest_name;
  const box = (cell: string, y: number, x: number) => {
    const role = COLUMNS[list][x];
    const what = t(
      role === "team" ? "organiser.guest_team" : `organiser.${role === "owner" ? role : "sponsor"}`,
    );
    const shared = {
      value: cell,
      "aria-label": x ? `${label(y + 1)}: ${what}` : label(y + 1),
    };
    if (x && teams) {
      return teams.some(([team]) => team) && (
        <select
          key={x}
          {...shared}
          onChange={(event) => put(event.currentTarget.value, y, x)}
        >
          <option value="">{t("organiser.no_team")}</option>
          {teams.map(([team], at) => team && <option key={at} value={at}>{team}</option>)}
        </select>
      );
    }
    return (
      <input
        key={x}
        {...shared}
        {...AS_TYPED}
        {...atMost(longest(x))}
        placeholder={x ? what : horses?.[y] ?? label(y + 1)}
        required={y < kept}
        readOnly={fixed && !x}
        onInput={(event) => put(event.currentTarget.value, y, x)}
        onFocus={() => list === "guests" && y >= FIRST_GUESTS && setWhole(true)}
        onPaste={severalCells((text) => onPaste({ text, target: { list, row: y, column: x } }))}
        onKeyDown={(event) => goDown(event, y, x)}
      />
    );
  };
  const shown = rows.map(([name], y) => whole || y < FIRST_GUESTS || name.length > longest(0));
  const hidden = shown.filter((it) => !it).length;
  return (
    <fieldset ref={group} class={`night-list of-${list}`}>
      <legend>
        <h3>{t(`organiser.${list}`)}</h3>
      </legend>
      {hint && <p class="hint">{hint}</p>}
      <ol>
        {rows.map((row, y) =>
          shown[y] && (
            <li key={y} data-row={y}>
              {horses ? <Silk horse={y} /> : <b>{y + 1}</b>}
              <div>{row.map((cell, x) => box(cell, y, x))}</div>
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
          )
        )}
      </ol>
      <div class="row">
        {hidden > 0 && (
          <button type="button" onClick={() => setWhole(true)}>
            {t("cells.more", { n: hidden })}
          </button>
        )}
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
      </div>
    </fieldset>
  );
}
