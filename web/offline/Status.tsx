import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../core/language/i18n.ts";
import { BackupButton } from "../home/Backups.tsx";
import { downloaded, state, storageTrouble, takeOver, troubleShown } from "./engine.ts";
import { Reminder } from "./Reminder.tsx";

/** The download fills this share of the bar. Python reports no progress while it starts. */
const DOWNLOAD = 0.8;

/** Nothing on the page works without the engine, so this cannot be closed. */
function Stopped({ why }: { why: "elsewhere" | "download" | "start" | "data" }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const show = () => dialog.current?.showModal();
  useLayoutEffect(show, []);
  const elsewhere = why === "elsewhere";
  return (
    <dialog ref={dialog} class="paper site-stopped" aria-labelledby="stopped" onClose={show}>
      <div class="stack">
        <h2 id="stopped">{t(elsewhere ? "site.elsewhere_title" : "site.failed_title")}</h2>
        <p>{t(`site.${why}`)}</p>
        <button
          type="button"
          class="primary"
          onClick={elsewhere ? takeOver : () => location.reload()}
        >
          {t(elsewhere ? "site.play_here" : "site.try_again")}
        </button>
      </div>
    </dialog>
  );
}

function Loading() {
  const label = t(downloaded.value < 1 ? "site.downloading" : "site.starting");
  return (
    <div class="site-loading" role="status">
      {label}
      <progress aria-label={label} value={downloaded.value * DOWNLOAD} />
    </div>
  );
}

export function Status() {
  const trouble = troubleShown.value && storageTrouble.value;
  if (state.value === "loading") return <Loading />;
  if (state.value !== "ready") return <Stopped why={state.value} />;
  if (!trouble) return <Reminder />;
  return (
    <div class="site-trouble paper" role="alert">
      <p>{t(`site.storage_${trouble}`)}</p>
      <div class="row end">
        <BackupButton />
        <button type="button" onClick={() => troubleShown.value = false}>{t("ui.close")}</button>
      </div>
    </div>
  );
}
