// The hall of fame lists a club's champions and records.
import { useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { number, t } from "../../core/language/i18n.ts";
import { useSilks } from "../../graphics/art/silks.tsx";
import { day } from "../../play/club/own.ts";
import { ReplayDialog } from "../../play/results/Replay.tsx";
import { TableContext, tableOf, useOpenTable } from "../../play/table/context.ts";
import type { ClubRecord } from "../../wire.d.ts";
import { useClub } from "./context.ts";
import { MemberButton } from "./parts.tsx";
import { Champions } from "./Seasons.tsx";

const RECORDS: ClubRecord["name"][] = ["biggest_win", "comeback", "most_lamed"];

function PastReplay({ record, onClose }: { record: ClubRecord; onClose: () => void }) {
  const table = useOpenTable(record.table);
  const scene = table.playback.scene.value;
  useSilks(scene?.view.game.silks ?? []);
  if (!scene) {
    return (
      <Dialog title={t("replay.title", { n: record.race })} onClose={onClose}>
        <p role="status">{table.connection.refusal.value?.text ?? t("table.connecting")}</p>
      </Dialog>
    );
  }
  return (
    <TableContext.Provider value={tableOf(scene, table)}>
      <ReplayDialog number={record.race} onClose={onClose} />
    </TableContext.Provider>
  );
}

function Holder({ record }: { record: ClubRecord }) {
  const [watching, setWatching] = useState(false);
  const { name, figure, profile, played, replay } = record;
  return (
    <li>
      <b>{number(figure)}</b>
      <span>
        <MemberButton id={profile} />
        <small>{day(played)}</small>
      </span>
      {replay && (
        <button
          type="button"
          aria-label={`${t("replay.button")}: ${t(`club.record.${name}`)}, ${figure}`}
          onClick={() => setWatching(true)}
        >
          <Icon name="play" />
        </button>
      )}
      {watching && <PastReplay record={record} onClose={() => setWatching(false)} />}
    </li>
  );
}

export function Fame() {
  const { records, seasons } = useClub().figures;
  return (
    <>
      <h2>{t("club.fame")}</h2>
      {seasons.filter((it) => it.closed).map((it) => <Champions key={it.number} season={it} />)}
      <div class="records">
        {RECORDS.map((name) => {
          const held = records.filter((record) => record.name === name);
          return (
            <section key={name}>
              <h3>{t(`club.record.${name}`)}</h3>
              <small>{t(held.length ? `club.record.${name}.is` : "club.record_open")}</small>
              <ol>
                {held.map((it) => <Holder key={`${it.table} ${it.profile}`} record={it} />)}
              </ol>
            </section>
          );
        })}
      </div>
    </>
  );
}
