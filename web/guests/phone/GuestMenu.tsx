// This menu holds a guest's settings. Nothing in it makes a request to the server.
import { useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { lazyPart } from "../../core/controls/lazy.tsx";
import { LanguageButton } from "../../core/controls/Page.tsx";
import { t } from "../../core/language/i18n.ts";
import { RaceHereSwitch } from "../../play/joining/BigScreen.tsx";
import { useTable } from "../../play/table/context.ts";
import { useResultsWithheld } from "../../play/table/withheld.ts";
import { GuestTag } from "../tags.tsx";
import { rank, TeamPlace } from "./Cards.tsx";

const Fairness = lazyPart(async () => (await import("../../play/menu/Fairness.tsx")).Fairness);

export function GuestMenu({ onClose }: { onClose: () => void }) {
  const table = useTable();
  const { slip } = table;
  const withheld = useResultsWithheld();
  const [checking, setChecking] = useState(false);
  if (checking) {
    return (
      <Dialog title={t("fair.title")} onClose={onClose}>
        <Fairness />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("menu.title")} onClose={onClose}>
      {slip && (
        <p class="row">
          <GuestTag line={slip.line} />
          {!withheld && <strong>{rank(table)}</strong>}
          {!withheld && <TeamPlace />}
        </p>
      )}
      {slip && <RaceHereSwitch />}
      <div class="menu-grid">
        {table.view.game.dice === "digital" && table.view.evening.number > 0 && (
          <button
            type="button"
            onClick={() => setChecking(true)}
          >
            <Icon name="dice" />
            {t("fair.title")}
          </button>
        )}
        <LanguageButton />
        <a class="button bare" href="#/">
          <Icon name="back" />
          {t("menu.home")}
        </a>
      </div>
    </Dialog>
  );
}
