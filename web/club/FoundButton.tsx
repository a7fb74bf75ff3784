import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { backend } from "../core/backend/index.ts";
import { Dialog } from "../core/controls/Dialog.tsx";
import { complain } from "../core/controls/Notices.tsx";
import { useSingleTap } from "../core/controls/taps.ts";
import { t } from "../core/language/i18n.ts";
import { ownClub } from "../play/club/own.ts";

type Props = { table?: string; class: string; onFounded: () => void; children: ComponentChildren };

/** Starts a club, but asks first if the family seems to have one. */
export function FoundButton({ table, onFounded, ...button }: Props) {
  const [asking, setAsking] = useState(false);
  const found = () => backend.foundClub({ name: t("club.first_name"), table }).then(onFounded);
  const begin = useSingleTap(() =>
    Promise.all([backend.householdHasClub(), ownClub()])
      .then(([atHome, own]) => atHome || own ? setAsking(true) : found())
      .catch(complain)
  );
  const anyway = useSingleTap(() => found().catch(complain));
  return (
    <>
      <button type="button" onClick={begin} {...button} />
      {asking && (
        <Dialog title={t("club.there_is_one")} onClose={() => setAsking(false)}>
          <p>{t("club.second_sure")}</p>
          <div class="dialog-foot row end">
            <button type="button" onClick={anyway}>{t("club.second")}</button>
            <a class="button primary" href="#/card">{t("card.find")}</a>
          </div>
        </Dialog>
      )}
    </>
  );
}
