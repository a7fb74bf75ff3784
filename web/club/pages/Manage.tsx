import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon.tsx";
import { backend } from "../../backend/index.ts";
import { download } from "../../lib/download.ts";
import { t } from "../../lib/i18n.ts";
import { ConfirmButton } from "../../ui/Dialog.tsx";
import { AS_TYPED, submitted } from "../../ui/fields.tsx";
import { complain } from "../../ui/Notices.tsx";
import { useClub } from "./context.ts";

/** The host's powers over the whole club. */
export function Manage({ onErased }: { onErased: () => void }) {
  const { id, name, change } = useClub();
  const [typed, setTyped] = useState(name);
  const save = () =>
    download(backend.clubFile(id), "galoppo-club.json", "application/json").catch(complain);
  return (
    <details>
      <summary>{t("club.manage")}</summary>
      <div class="stack">
        <form
          class="inline-form"
          onSubmit={submitted(() => change({ type: "rename_club", name: typed }))}
        >
          <input
            aria-label={t("club.its_name")}
            required
            {...AS_TYPED}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
          <button type="submit">{t("club.rename")}</button>
        </form>
        <p class="hint">{t("club.private")}</p>
        <div class="row">
          <button type="button" onClick={save}>
            <Icon name="save" />
            {t("club.export")}
          </button>
          <ConfirmButton
            label={t("club.erase")}
            question={t("club.erase_sure", { name })}
            onConfirm={() => backend.eraseClub(id).then(onErased, complain)}
          >
            <Icon name="bin" />
            {t("club.erase")}
          </ConfirmButton>
        </div>
      </div>
    </details>
  );
}
