// This step shows what was understood of a spreadsheet, before any of it is used.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Dialog } from "../../../core/controls/Dialog.tsx";
import { FileButton, Switch } from "../../../core/controls/fields.tsx";
import { list, t } from "../../../core/language/i18n.ts";
import { range } from "../../../core/range.ts";
import type { Bounds, Plan } from "../plan.ts";
import { type Block, blocksOf, type List, type Role, type Target } from "./blocks.ts";
import { filled, readFile, readText } from "./cells.ts";
import { fill, type Filling, type Reason } from "./filling.ts";

export type Pasted = { text: string; target?: Target };

const ROLES: Role[] = [
  "race",
  "race_sponsor",
  "horse",
  "owner",
  "horse_sponsor",
  "team",
  "guest",
  "surname",
];
const FIRST_ROWS = 8;
const MOST_NAMED = 12;
const MOST_BYTES = 20e6;
/** Keeps a control out of the programme's form, which Enter would otherwise send. */
const APART = { form: "none" };

function Table({ block, onChange }: { block: Block; onChange: (block: Block) => void }) {
  const { name, rows, header, roles, skipped } = block;
  const [whole, setWhole] = useState(false);
  const lines = range(rows.length).filter((y) => filled(rows[y]).length);
  const shown = lines.filter((y, at) => whole || at < FIRST_ROWS || skipped.includes(y));
  const choose = (x: number, role: string) =>
    onChange({
      ...block,
      roles: roles.map((old, at) => at === x ? role as Role || undefined : old),
    });
  const toggle = (y: number) => {
    const others = skipped.filter((other) => other !== y);
    onChange({ ...block, skipped: others.length < skipped.length ? others : [...others, y] });
  };
  return (
    <div>
      {name && <h3>{name}</h3>}
      <div class="cells">
        <table>
          <tr>
            <td />
            {roles.map((role, x) => (
              <td key={x}>
                <select
                  {...APART}
                  class={role && "used"}
                  aria-label={t("cells.column", { n: x + 1 })}
                  value={role ?? ""}
                  onChange={(event) => choose(x, event.currentTarget.value)}
                >
                  <option value="">{t("cells.leave_out")}</option>
                  {ROLES.map((it) => <option key={it} value={it}>{t(`cells.role.${it}`)}</option>)}
                </select>
              </td>
            ))}
          </tr>
          {shown.map((y) => (
            <tr key={y} class={y === header && skipped.includes(y) ? "header" : ""}>
              <td>
                <input
                  {...APART}
                  type="checkbox"
                  aria-label={t("cells.use_row", { name: filled(rows[y])[0] })}
                  checked={!skipped.includes(y)}
                  onChange={() => toggle(y)}
                />
              </td>
              {rows[y].map((cell, x) => (
                <td key={x} class={roles[x] && !skipped.includes(y) ? "" : "unused"}>{cell}</td>
              ))}
            </tr>
          ))}
        </table>
      </div>
      {shown.length < lines.length && (
        <button type="button" onClick={() => setWhole(true)}>
          {t("cells.more", { n: lines.length - shown.length })}
        </button>
      )}
    </div>
  );
}

/**
 * Returns the first cell of each column that has no role, and of each skipped row but the header.
 */
function unused({ rows, header, roles, skipped }: Block) {
  const data = rows.filter((_, y) => !skipped.includes(y));
  const columns = roles.map((role, x) => {
    const [first] = role ? [] : filled(data.map((row) => row[x]));
    return first && (rows[header ?? -1]?.[x] || `${first}…`);
  });
  const lines = skipped.map((y) => y === header ? "" : filled(rows[y])[0]);
  return { columns: filled(columns), rows: filled(lines) };
}

function LeftOut({ blocks, leftOut }: { blocks: Block[]; leftOut: Filling["leftOut"] }) {
  const all = {
    columns: blocks.flatMap((block) => unused(block).columns),
    rows: blocks.flatMap((block) => unused(block).rows),
    ...leftOut,
  };
  const reasons = (Object.keys(all) as (Reason | "columns" | "rows")[]).filter((it) =>
    all[it].length
  );
  return (
    <ul class="warnings" aria-live="polite" tabIndex={0}>
      {reasons.map((reason) => {
        const names = all[reason].slice(0, MOST_NAMED).map((name) => t("house.named", { name }));
        const n = all[reason].length - names.length;
        if (n) names.push(t("cells.others", { n }));
        return <li key={reason}>{t(`cells.left.${reason}`, { names: list(names) })}</li>;
      })}
    </ul>
  );
}

function Source(
  { onText, onFile }: { onText: (text: string) => void; onFile: (file: File) => void },
) {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => void setTimeout(() => box.current?.focus()), []);
  const paste = (event: ClipboardEvent) => {
    event.preventDefault();
    onText(event.clipboardData?.getData("text/plain") ?? "");
  };
  // Some phones' keyboards put in what was copied as if it had been typed.
  const type = ({ currentTarget: { value } }: { currentTarget: HTMLTextAreaElement }) =>
    /[\t\n]/.test(value.trim()) && onText(value);
  return (
    <>
      <p>{t("cells.about")}</p>
      <label class="field">
        <span>{t("cells.paste")}</span>
        <textarea class="cells-box" ref={box} rows={3} onPaste={paste} onInput={type} />
      </label>
      <FileButton onFile={onFile}>{t("cells.open")}</FileButton>
    </>
  );
}

type Props = Pasted & {
  plan: Plan;
  bounds: Bounds;
  onUse: (plan: Plan) => void;
  onClose: () => void;
};

export function Step({ text, target, plan, bounds, onUse, onClose }: Props) {
  const ofText = (text: string) => blocksOf({ name: "", rows: readText(text) }, target);
  const [blocks, setBlocks] = useState(() => ofText(text));
  const [adding, setAdding] = useState(false);
  const [problem, setProblem] = useState<"empty" | "unreadable" | "too_large">();
  const { taken, leftOut, plan: next } = useMemo(
    () => fill(plan, blocks, bounds, target, adding),
    [plan, blocks, adding],
  );
  const show = (found: Block[]) => found.length ? setBlocks(found) : setProblem("empty");
  const open = async (file: File) => {
    if (file.size > MOST_BYTES) return setProblem("too_large");
    try {
      const sheets = await readFile(new Uint8Array(await file.arrayBuffer()));
      show(sheets.flatMap((sheet) => blocksOf(sheet)));
    } catch {
      setProblem("unreadable");
    }
  };
  if (!blocks.length) {
    return (
      <Dialog title={t("cells.title")} onClose={onClose}>
        <Source onText={(text) => show(ofText(text))} onFile={open} />
        {problem && <p role="alert">{t(`cells.${problem}`)}</p>}
      </Dialog>
    );
  }
  const counts = Object.entries(taken).map(([name, n]) => t(`cells.count.${name as List}`, { n }));
  return (
    <Dialog key="check" title={t("cells.check")} kind="wide spreadsheet" onClose={onClose}>
      <p>{t("cells.how")}</p>
      {blocks.map((block, at) => (
        <Table
          key={at}
          block={block}
          onChange={(changed) => setBlocks(blocks.map((old) => old === block ? changed : old))}
        />
      ))}
      {(adding || leftOut.replaced.length > 0) && (
        <Switch label={t("cells.adding")} on={adding} onChange={setAdding} />
      )}
      <div class="row end dialog-foot">
        <LeftOut blocks={blocks} leftOut={leftOut} />
        <button type="button" class="primary" disabled={!counts.length} onClick={() => onUse(next)}>
          {counts.length ? t("cells.use", { lists: list(counts) }) : t("cells.choose")}
        </button>
      </div>
    </Dialog>
  );
}
