// Announcing the badges and records that a race or the evening has just brought.
import { useEffect, useState } from "preact/hooks";
import { clock } from "../../lib/clock.ts";
import { number, t } from "../../lib/i18n.ts";
import { Cup } from "../../screens/results/Trophies.tsx";
import { PlayerFace } from "../../screens/tags.tsx";
import { useTable } from "../../table/context.ts";
import { play } from "../../table/sound.ts";
import { Badge } from "../Badge.tsx";
import { useTableClub } from "./context.tsx";

const SECONDS_EACH = 2;

export function Honours() {
  const { view: { evening }, mine, role } = useTable();
  const race = evening.phase === "ended" ? 0 : evening.number;
  const honoured = (useTableClub().data?.seats ?? []).map(({ name, badges, records }, seat) => ({
    seat,
    name,
    badges: badges.filter((badge) => badge.race === race),
    records: records.filter((record) => record.race === race),
  })).filter(({ seat, badges, records }) =>
    badges.length + records.length > 0 && (role !== "phone" || mine.seats.includes(seat))
  );
  const [at, setAt] = useState(0);
  const one = honoured.at(at);
  useEffect(() => {
    if (!one) return;
    play("chips");
    const seconds = SECONDS_EACH * (1 + one.badges.length + one.records.length);
    return clock.after(seconds, () => setAt(at + 1));
  }, [one?.seat]);
  return (
    <div class="honours" role="status">
      {one && (
        <div key={one.seat}>
          <h3>
            <PlayerFace seat={one.seat} mood="happy" />
            <span class="clipped">{one.name}</span>
          </h3>
          <ul>
            {one.records.map(({ name, figure }) => (
              <li key={name}>
                <Cup />
                <span>
                  <strong>{t("club.new_record")}</strong>
                  <small>{t(`club.record.${name}`)}: {number(figure)}</small>
                </span>
              </li>
            ))}
            {one.badges.map(({ name }) => (
              <li key={name}>
                <Badge name={name} />
                <span>
                  <strong>{t(`badge.${name}`)}</strong>
                  <small>{t(`badge.${name}.how`)}</small>
                </span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
