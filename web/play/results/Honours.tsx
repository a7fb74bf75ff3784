// This announces the badges and records that a race or the evening has just brought.
import { useEffect, useState } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { number, t } from "../../core/language/i18n.ts";
import { Cup } from "../../graphics/art/Trophies.tsx";
import { Badge } from "../club/Badge.tsx";
import { useTableClub } from "../club/context.tsx";
import { PlayerFace } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { play } from "../sound/output.ts";

const SECONDS_EACH = 3;

/** Shows honours one at a time, so that even many of them cover little of the result. */
export function Honours() {
  const { view: { evening }, mine, role } = useTable();
  const race = evening.phase === "ended" ? 0 : evening.number;
  const honours = (useTableClub().data?.seats ?? []).flatMap(({ name, badges, records }, seat) => {
    if (role === "phone" && !mine.seats.includes(seat)) return [];
    const own = [
      ...badges.filter((it) => it.race === race).map(({ name }) => ({
        art: <Badge name={name} />,
        title: t(`badge.${name}`),
        detail: t(`badge.${name}.how`),
      })),
      ...records.filter((it) => it.race === race).map(({ name, figure }) => ({
        art: <Cup />,
        title: t("club.new_record"),
        detail: `${t(`club.record.${name}`)}: ${number(figure)}`,
      })),
    ];
    return own.map((honour, at) => ({ ...honour, seat, name, nth: at + 1, of: own.length }));
  });
  const [at, setAt] = useState(0);
  const one = honours.at(at);
  useEffect(() => {
    if (!one) return;
    play("chips");
    return clock.after(SECONDS_EACH, () => setAt(at + 1));
  }, [at, one?.seat]);
  return (
    <div class="honours" role="status">
      {one && (
        <div key={at}>
          {one.art}
          <p>
            <strong>{one.title}</strong>
            <small>{one.detail}</small>
          </p>
          <p class="honoured">
            <PlayerFace seat={one.seat} mood="happy" />
            <span class="clipped">{one.name}</span>
          </p>
          {one.of > 1 && <b aria-hidden="true">{one.nth}/{one.of}</b>}
        </div>
      )}
    </div>
  );
}
