import { ConfirmButton } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { list, number, t } from "../../core/language/i18n.ts";
import { Cup } from "../../graphics/art/Trophies.tsx";
import type { Season } from "../../wire.d.ts";
import { useClub } from "./context.ts";
import { MemberButton, Portrait } from "./parts.tsx";

function useLeaders({ table }: Season) {
  const { member } = useClub();
  return table.filter((row) => row.place === 1).map((row) => member(row.profile));
}

function SeasonTable({ season }: { season: Season }) {
  return (
    <table class="season">
      <colgroup>
        <col />
        <col />
        <col class="evenings" />
        <col span={2} />
      </colgroup>
      <thead>
        <tr>
          <th scope="col" colSpan={2}>
            <span class="unseen">{t("club.tab.people")}</span>
          </th>
          <th scope="col" class="evenings">{t("club.tab.evenings")}</th>
          <th scope="col">{t("club.wins")}</th>
          <th scope="col">{t("club.points")}</th>
        </tr>
      </thead>
      <tbody>
        {season.table.map(({ profile, place, evenings, wins, points }) => (
          <tr key={profile} class={place === 1 ? "leading" : ""}>
            <td class="place">{place}</td>
            <th scope="row">
              <MemberButton id={profile} />
            </th>
            <td class="evenings">{number(evenings)}</td>
            <td>{number(wins)}</td>
            <td>
              <b>{number(points)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Champions({ season }: { season: Season }) {
  const champions = useLeaders(season);
  if (!champions.length) return null;
  return (
    <div class="champions" role="status">
      <Cup />
      {champions.map((it) => <Portrait key={it.id} {...it} mood="happy" />)}
      <p>
        <small>{t("club.champion_of", { season: season.number, n: champions.length })}</small>
        <strong>{list(champions.map((it) => it.name))}</strong>
      </p>
    </div>
  );
}

export function Seasons() {
  const { figures: { seasons: [season, ...past], points }, host, change } = useClub();
  const names = list(useLeaders(season).map((it) => it.name));
  return (
    <>
      {past.length > 0 && !season.table.length && <Champions season={past[0]} />}
      <h2>{t("club.season", { n: season.number })}</h2>
      {season.table.length ? <SeasonTable season={season} /> : <p>{t("club.season_empty")}</p>}
      <p class="hint">{t("club.points_are", { points: points.join(", ") })}</p>
      {host && season.table.length > 0 && (
        <div class="row end">
          <ConfirmButton
            label={t("club.close_season")}
            question={t("club.close_season_sure", { names })}
            onConfirm={() => change({ type: "close_season", season: season.number })}
          >
            <Icon name="crown" />
            {t("club.close_season")}
          </ConfirmButton>
        </div>
      )}
      {past.filter((old) => old.table.length).map((old) => (
        <details key={old.number}>
          <summary>{t("club.season", { n: old.number })}</summary>
          <SeasonTable season={old} />
        </details>
      ))}
    </>
  );
}
