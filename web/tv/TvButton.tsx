import { useState } from "preact/hooks";
import { Icon } from "../art/Icon.tsx";
import { t } from "../lib/i18n.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { lazyPart } from "../ui/lazy.tsx";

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
