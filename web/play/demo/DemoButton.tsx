import { useState } from "preact/hooks";
import { Icon } from "../../core/controls/Icon.tsx";
import { lazyPart } from "../../core/controls/lazy.tsx";
import { t } from "../../core/language/i18n.ts";

const Demo = lazyPart(async () => (await import("./Demo.tsx")).Demo);

export function DemoButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="help" />
        {t("demo.button")}
      </button>
      {open && <Demo onClose={() => setOpen(false)} />}
    </>
  );
}
