// This page gives a club back to a device, from its card, a member's pass or an exported file.
import { useState } from "preact/hooks";
import { backend, site } from "../../core/backend/index.ts";
import { AS_TYPED, FileButton, submitted } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { clearComplaint, complain } from "../../core/controls/Notices.tsx";
import { Page } from "../../core/controls/Page.tsx";
import { useSingleTap } from "../../core/controls/taps.ts";
import { t } from "../../core/language/i18n.ts";
import { go } from "../../core/route.ts";
import { openClubFile } from "../files.ts";
import { findCardKey } from "./keys.ts";

type Props = { linked?: string; pass?: boolean };

/** A link waits for a tap, so that merely opening one cannot change which club is in use. */
export function Recover({ linked, pass }: Props) {
  const [typed, setTyped] = useState("");
  const use = useSingleTap(() =>
    backend.useCard({ key: linked ?? findCardKey(typed) ?? typed.trim() }).then(({ club }) => {
      clearComplaint();
      go(`club/${club}`, true);
    }, complain)
  );
  return (
    <Page title={t("card.find")}>
      <div class="paper">
        <div class="founding stack">
          {!site && (
            <form class="stack" onSubmit={submitted(use)}>
              <p>{t(pass ? "card.pass_linked" : linked ? "card.linked" : "card.type_it")}</p>
              {!linked && (
                <input
                  aria-label={t("card.code")}
                  required
                  {...AS_TYPED}
                  autocapitalize="characters"
                  value={typed}
                  onInput={(event) => setTyped(event.currentTarget.value)}
                />
              )}
              <button type="submit" class="primary big">
                {t(pass ? "card.use_pass" : "card.use")}
              </button>
              {!linked && <p class="hint">{t("card.none")}</p>}
            </form>
          )}
          {!linked && (
            <FileButton accept=".json,application/json" onFile={openClubFile}>
              <Icon name="open" />
              {t("club.open_file")}
            </FileButton>
          )}
        </div>
      </div>
    </Page>
  );
}
