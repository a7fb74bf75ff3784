// What a public server stores for this family and for how long, with ways to take or erase it.
import { useState } from "preact/hooks";
import { backend, useAnswer } from "../core/backend/index.ts";
import { ConfirmButton } from "../core/controls/Dialog.tsx";
import { Icon } from "../core/controls/Icon.tsx";
import { complain } from "../core/controls/Notices.tsx";
import { Page } from "../core/controls/Page.tsx";
import { myName, myTables } from "../core/device.ts";
import { number, t } from "../core/language/i18n.ts";
import type { FamilyData } from "../wire.d.ts";
import { BackupButton } from "./Backups.tsx";

const KINDS = ["games", "boards", "photos", "clubs", "bytes"] as const;

function Held({ held, most }: FamilyData) {
  const shown = (kind: string, n: number) =>
    kind === "bytes" ? number(n / 2 ** 20, n % 2 ** 20 ? 2 : 0) : number(n);
  return (
    <dl>
      {KINDS.map((kind) => (
        <div key={kind}>
          <dt>{t(`stored.${kind}`)}</dt>
          <dd>
            <b>{shown(kind, held[kind])}</b> {t("stored.of", { most: shown(kind, most[kind]) })}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Periods({ keep_days, lobby_days, upload_days, backup_days }: FamilyData) {
  return (
    <ul>
      <li>{keep_days ? t("stored.period", { n: keep_days }) : t("stored.no_period")}</li>
      <li>{t("stored.unused", { lobby: lobby_days, upload: upload_days })}</li>
      {backup_days > 0 && <li>{t("stored.copies", { n: backup_days })}</li>}
    </ul>
  );
}

export function Stored() {
  const { data, refusal, reload } = useAnswer(() => backend.familyData());
  const [erasing, setErasing] = useState<"working" | "done">();
  const erase = async () => {
    setErasing("working");
    try {
      await backend.eraseFamily();
      myTables.value = [];
      myName.value = "";
      setErasing("done");
    } catch (error) {
      setErasing(undefined);
      complain(error);
    }
    reload();
  };
  return (
    <Page title={t("stored.title")}>
      {refusal && <p class="paper">{refusal.text}</p>}
      {data && (
        <>
          <section class="paper stack stored">
            <h2>{t("stored.yours")}</h2>
            <Held {...data} />
            <p>{t("stored.key")}</p>
            <div class="row">
              <BackupButton />
              <ConfirmButton
                label={t("stored.erase")}
                question={t("stored.erase_sure")}
                onConfirm={erase}
              >
                <Icon name="bin" />
                {t("stored.erase")}
              </ConfirmButton>
              <strong role="status">{erasing && t(`stored.erase_${erasing}`)}</strong>
            </div>
          </section>
          <section class="paper stack stored">
            <h2>{t("stored.what")}</h2>
            <ul>
              <li>{t("stored.what_games")}</li>
              <li>{t("stored.who")}</li>
              <li>{t("stored.what_not")}</li>
            </ul>
            <h2>{t("stored.how_long")}</h2>
            <Periods {...data} />
          </section>
        </>
      )}
    </Page>
  );
}
