import { useEffect, useRef, useState } from "preact/hooks";
import { backend, useAbout, useAnswer } from "../../core/backend/index.ts";
import { CODE_LETTERS } from "../../rule_tables.ts";
import { Icon } from "../../core/controls/Icon.tsx";
import { complain } from "../../core/controls/Notices.tsx";
import { Page } from "../../core/controls/Page.tsx";
import { myTables } from "../../core/device.ts";
import { t } from "../../core/language/i18n.ts";
import { range } from "../../core/range.ts";
import { go } from "../../core/route.ts";
import { lookUp } from "../joining/lookUp.ts";
import { fillScreen } from "./FullScreen.tsx";

function watch(code: string): void {
  fillScreen();
  go(`tv/${code}`);
}

/** Offers the table that this television showed last, if its evening is not over. */
function Again() {
  const [code] = myTables.value;
  const table = useAnswer(() => code ? backend.describeTable(code) : undefined).data;
  if (!table || table.summary?.phase === "ended") return null;
  return (
    <button type="button" class="gold" onClick={() => watch(code)}>
      {t("tv.again", { code })}
    </button>
  );
}

/** A television's short address opens this page, where the code is picked with arrows and OK. */
export function CodePad() {
  const [typed, setCode] = useState("");
  const length = useAbout().data?.code_length ?? 0;
  const code = typed.slice(0, length);
  const keys = useRef<HTMLDivElement>(null);
  useEffect(() => void (length && typed !== code && setCode(code)), [typed, length]);
  const add = (letter: string) => setCode((code) => code + letter);
  const erase = () => setCode((code) => code.slice(0, -1));
  useEffect(() => {
    keys.current!.querySelector("button")!.focus();
    const type = ({ key, ctrlKey, metaKey }: KeyboardEvent) => {
      if (ctrlKey || metaKey) return;
      if (key === "Backspace") erase();
      else if (key.length === 1 && CODE_LETTERS.includes(key.toUpperCase())) add(key.toUpperCase());
    };
    addEventListener("keydown", type);
    return () => removeEventListener("keydown", type);
  }, []);
  useEffect(() => {
    if (code && code.length === length) lookUp(code).then(() => watch(code), complain);
  }, [code]);
  return (
    <Page title={t("tv.pad_title")}>
      <section class="code-pad paper stack">
        <h2>{t("tv.pad_ask")}</h2>
        <p class="hint">{t("tv.pad_where")}</p>
        <output class={length > 5 ? "code long" : "code"}>
          {range(length).map((at) => <span key={at}>{code[at]}</span>)}
        </output>
        <div ref={keys} class="keys">
          {[...CODE_LETTERS].map((letter) => (
            <button
              key={letter}
              type="button"
              onClick={() => add(letter)}
            >
              {letter}
            </button>
          ))}
          <button type="button" aria-label={t("tv.pad_erase")} onClick={erase}>
            <Icon name="back" />
          </button>
        </div>
        <Again />
      </section>
    </Page>
  );
}
