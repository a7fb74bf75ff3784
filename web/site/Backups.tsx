import { useState } from "preact/hooks";
import { Icon } from "../art/Icon.tsx";
import { call } from "../backend/local.ts";
import { download } from "../lib/download.ts";
import { t } from "../lib/i18n.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { FileButton } from "../ui/fields.tsx";
import { complain } from "../ui/Notices.tsx";
import { storageTrouble } from "./engine.ts";
import { installed } from "./updates.ts";

type Restored = { games: number; boards: number };

/** Under the name that the app looks for in its data folder. */
export function BackupButton() {
  const save = () =>
    download(call<Blob>("backup"), "galoppo.sqlite3", "application/vnd.sqlite3").catch(complain);
  return (
    <button type="button" onClick={save}>
      <Icon name="save" />
      {t("site.save_backup")}
    </button>
  );
}

/** `onRestored` lets the page list its games again. */
export function Backups({ onRestored }: { onRestored: () => void }) {
  const [open, setOpen] = useState(false);
  const [restored, setRestored] = useState<Restored>();
  const restore = (file: File) => {
    setRestored(undefined);
    call<Restored>("restore", file, file.name).then((added) => {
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
        {t("site.backups")}
      </button>
      {open && (
        <Dialog title={t("site.backups")} onClose={close}>
          <p>{t(storageTrouble.value ? `site.storage_${storageTrouble.value}` : "site.kept")}</p>
          <div class="row">
            <BackupButton />
            <FileButton onFile={restore}>
              <Icon name="open" />
              {t("site.open_backup")}
            </FileButton>
          </div>
          <p role="status">
            {restored && (
              <strong>
                {restored.games + restored.boards
                  ? t("site.restored", restored)
                  : t("site.restored_nothing")}
              </strong>
            )}
          </p>
          <p class="hint">{t("site.backup_how")}</p>
          <p class="hint">
            {t(installed.value ? "site.offline" : isSecureContext ? "site.online" : "site.http")}
          </p>
        </Dialog>
      )}
    </>
  );
}
