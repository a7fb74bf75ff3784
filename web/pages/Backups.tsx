import { useState } from "preact/hooks";
import { Icon } from "../art/Icon.tsx";
import { backend, site } from "../backend/index.ts";
import { download } from "../lib/download.ts";
import { t } from "../lib/i18n.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { FileButton } from "../ui/fields.tsx";
import { complain } from "../ui/Notices.tsx";
import type { Restored } from "../wire.d.ts";

/** Under the name that the app looks for in its data folder. */
export function BackupButton() {
  const save = () =>
    download(backend.backup(), "galoppo.sqlite3", "application/vnd.sqlite3").catch(complain);
  return (
    <button type="button" onClick={save}>
      <Icon name="save" />
      {t("backup.save")}
    </button>
  );
}

/** `onRestored` lets the page list its games again. */
export function Backups({ onRestored }: { onRestored: () => void }) {
  const [open, setOpen] = useState(false);
  const [restored, setRestored] = useState<Restored>();
  const restore = (file: File) => {
    setRestored(undefined);
    backend.restore(file).then((added) => {
      setRestored(added);
      onRestored();
    }, complain);
  };
  const close = () => {
    setOpen(false);
    setRestored(undefined);
  };
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="save" />
        {t("backup.title")}
      </button>
      {open && (
        <Dialog title={t("backup.title")} onClose={close}>
          {site && <site.StorageNote />}
          <div class="row">
            <BackupButton />
            <FileButton onFile={restore}>
              <Icon name="open" />
              {t("backup.open")}
            </FileButton>
          </div>
          <p role="status">
            {restored && (
              <strong>
                {restored.games + restored.boards
                  ? t("backup.restored", restored)
                  : t("backup.nothing")}
              </strong>
            )}
          </p>
          <p class="hint">{t("backup.how")}</p>
        </Dialog>
      )}
    </>
  );
}
