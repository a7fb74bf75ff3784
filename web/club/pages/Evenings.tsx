// This page lists a club's evenings and who had each seat, and adds games from before the club.
import { useState } from "preact/hooks";
import { backend, useAbout, useAnswer } from "../../core/backend/index.ts";
import { ConfirmButton, Dialog } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { list, number, t } from "../../core/language/i18n.ts";
import { day } from "../../play/club/own.ts";
import { useSavedGames } from "../../play/setup/savedGames.ts";
import type { ClubEvening, ClubSeat } from "../../wire.d.ts";
import { useClub } from "./context.ts";

const NEWCOMER = "+";

function Credit({ table, seat: { name, profile } }: { table: string; seat: ClubSeat }) {
  const { figures, change } = useClub();
  const credit = (chosen: string) =>
    chosen === NEWCOMER
      ? change({ type: "enrol", table, seat: name })
      : change({ type: "credit_seat", table, seat: name, profile: chosen || null });
  return (
    <select
      aria-label={t("club.seat_was", { name })}
      value={profile ?? ""}
      onChange={(event) => credit(event.currentTarget.value)}
    >
      <option value="">{t("club.a_guest")}</option>
      {figures.profiles.map((it) => <option key={it.id} value={it.id}>{it.name}</option>)}
      {!profile && <option value={NEWCOMER}>{t("club.new_member")}</option>}
    </select>
  );
}

function Evening({ evening }: { evening: ClubEvening }) {
  const { host, change } = useClub();
  const { table, played, ended, races, repeat, seats, gone } = evening;
  const nameOf = (seat: ClubSeat) => seat.name || t(seat.person ? "club.a_guest" : "club.a_bot");
  const names = list(seats.filter((seat) => seat.place === 1).map(nameOf));
  const headline = repeat
    ? t("club.repeat")
    : ended && races
    ? t("club.won_by", { names })
    : t("club.unfinished");
  return (
    <details class="club-evening">
      <summary>
        {headline} <small>{day(played)} · {t("club.n_races", { n: races })}</small>
      </summary>
      <ol>
        {seats.map((seat, at) => (
          <li key={at}>
            <span class="place">{seat.place}</span>
            <span class="wrapped">{nameOf(seat)}</span>
            <b>{number(seat.worth)}</b>
            {host && !gone && seat.person && <Credit table={table} seat={seat} />}
          </li>
        ))}
      </ol>
      <div class="row end">
        {host && (
          <ConfirmButton
            label={t("club.remove_evening")}
            question={t("club.remove_evening_sure")}
            onConfirm={() => change({ type: "remove_evening", table })}
          />
        )}
        {gone
          ? <small>{t("club.game_gone")}</small>
          : <a class="button" href={`#/t/${table}`}>{t("club.open_evening")}</a>}
      </div>
    </details>
  );
}

/** Shows the evenings after the first `skip`, and a way to fetch more. */
function Earlier({ skip }: { skip: number }) {
  const { id, table, figures } = useClub();
  const [wanted, setWanted] = useState(false);
  const { data } = useAnswer(() => wanted ? backend.club(id, skip, table) : undefined, [
    wanted,
    figures,
  ]);
  if (!data) {
    return <button type="button" onClick={() => setWanted(true)}>{t("saved.more")}</button>;
  }
  const { evenings } = data.figures;
  return (
    <>
      {evenings.map((it) => <Evening key={it.table} evening={it} />)}
      {data.more && <Earlier skip={skip + evenings.length} />}
    </>
  );
}

function AddGames({ onClose }: { onClose: () => void }) {
  const { figures, change } = useClub();
  const { games, more, loadAfter } = useSavedGames(useAbout().data?.owner);
  const [added, setAdded] = useState(figures.evenings.map((evening) => evening.table));
  const add = async (table: string) => {
    if (await change({ type: "add_evening", table })) setAdded((old) => [...old, table]);
  };
  const played = games.filter(({ fault, summary }) => !fault && summary.number > 0);
  return (
    <Dialog title={t("club.add_evening")} onClose={onClose}>
      <p class="hint">{t(played.length ? "club.add_evening_hint" : "club.no_games")}</p>
      <ul class="club-games">
        {played.map(({ code, summary, updated }) => (
          <li key={code}>
            <span>
              <strong>{list(summary.players)}</strong>
              <small>{day(updated)} · {code}</small>
            </span>
            <button
              type="button"
              aria-disabled={added.includes(code)}
              onClick={() => add(code)}
            >
              <Icon name={added.includes(code) ? "check" : "plus"} />
              {t(added.includes(code) ? "club.added" : "club.add")}
            </button>
          </li>
        ))}
      </ul>
      {more && <button type="button" onClick={() => loadAfter(games)}>{t("saved.more")}</button>}
    </Dialog>
  );
}

export function Evenings() {
  const { figures: { evenings }, more, host } = useClub();
  const [adding, setAdding] = useState(false);
  return (
    <>
      <h2 class="unseen">{t("club.tab.evenings")}</h2>
      {!evenings.length && <p>{t("club.evenings_empty")}</p>}
      {evenings.map((it) => <Evening key={it.table} evening={it} />)}
      {more && <Earlier skip={evenings.length} />}
      {host && (
        <div class="row end">
          <button type="button" onClick={() => setAdding(true)}>
            <Icon name="plus" />
            {t("club.add_evening")}
          </button>
        </div>
      )}
      {adding && <AddGames onClose={() => setAdding(false)} />}
    </>
  );
}
