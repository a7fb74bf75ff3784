import { useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { lazyPart } from "../../core/controls/lazy.tsx";
import { t } from "../../core/language/i18n.ts";

const TvHelp = lazyPart(async () => (await import("./TvHelp.tsx")).TvHelp);

export function TvButton({ kind }: { kind?: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={kind} onClick={() => setOpen(true)}>
        <Icon name="screen" />
        {t("tv.title")}
      </button>
      {open && (
        <Dialog title={t("tv.title")} kind="wide" onClose={() => setOpen(false)}>
          <TvHelp />
        </Dialog>
      )}
    </>
  );
}
