import { useState } from "preact/hooks";
import { openClubFile } from "../club/files.ts";
import { backend, site } from "../core/backend/index.ts";
import { Dialog } from "../core/controls/Dialog.tsx";
import { FileButton } from "../core/controls/fields.tsx";
import { Icon } from "../core/controls/Icon.tsx";
import { lazyPart } from "../core/controls/lazy.tsx";
import { complain } from "../core/controls/Notices.tsx";
import { download } from "../core/download.ts";
import { t } from "../core/language/i18n.ts";
import { day } from "../play/club/own.ts";
import type { FamilyData } from "../wire.d.ts";

const Restore = lazyPart(async () => (await import("./Restore.tsx")).Restore);

/** The file gets the name that the app looks for in its data folder. */
export function BackupButton() {
  const [saving, setSaving] = useState(false);
  const save = async () => {
    if (saving) return;
    setSaving(true);
    await download(backend.backup(), "galoppo.sqlite3", "application/vnd.sqlite3").catch(complain);
    setSaving(false);
  };
  return (
    <button type="button" aria-busy={saving} onClick={save}>
      <Icon name="save" />
      {t(saving ? "backup.saving" : "backup.save")}
    </button>
  );
}

/** Warns that a public server will soon delete some of this family's games. */
export function Expiring({ data }: { data?: FamilyData }) {
  if (!data?.first_expiry) return null;
  return (
    <div class="paper row expiring">
      <p>{t("stored.expiring", { n: data.expiring, date: day(data.first_expiry) })}</p>
      <BackupButton />
    </div>
  );
}

/** `onRestored` lets the page read its games and club again. */
export function Backups({ onRestored }: { onRestored: () => void }) {
  const [open, setOpen] = useState(false);
  const [file, setFile] = useState<File>();
  const choose = (chosen: File) => {
    setOpen(false);
    if (/\.json$/i.test(chosen.name)) openClubFile(chosen);
    else setFile(chosen);
  };
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        <Icon name="save" />
        {t("backup.title")}
      </button>
      {open && (
        <Dialog title={t("backup.title")} onClose={() => setOpen(false)}>
          {site && <site.StorageNote />}
          <div class="row">
            <BackupButton />
            <FileButton onFile={choose}>
              <Icon name="open" />
              {t("backup.open")}
            </FileButton>
          </div>
          <p class="hint">{t("backup.how")}</p>
        </Dialog>
      )}
      {file && <Restore file={file} onRestored={onRestored} onClose={() => setFile(undefined)} />}
    </>
  );
}
