import { useEffect, useRef, useState } from "preact/hooks";
import { backend } from "../core/backend/index.ts";
import { asRefusal } from "../core/backend/refusal.ts";
import { ConfirmButton } from "../core/controls/Dialog.tsx";
import { Icon } from "../core/controls/Icon.tsx";
import { complain } from "../core/controls/Notices.tsx";
import { forgetTable, myTables } from "../core/device.ts";
import { language, list, t } from "../core/language/i18n.ts";
import type { Listed, SavedGames as Saved } from "../wire.d.ts";

const FINISHED_GAMES_KEPT = 6;
const GAMES_A_PAGE = 10;

/** Without the owner's key, a device lists the tables that it has been at, and its club's games. */
async function ownGames(shown: Listed[], clubPages: number): Promise<Saved> {
  const [own, club] = await Promise.all([
    shown.length ? [] : ownTables(),
    backend.clubGames(clubPages * GAMES_A_PAGE),
  ]);
  const listed = new Set([...shown, ...own].map(({ code }) => code));
  return {
    games: [...own, ...club.games.filter(({ code }) => !listed.has(code))],
    more: club.more,
  };
}

async function ownTables(): Promise<Listed[]> {
  const found = await Promise.all(
    myTables.value.map((code) =>
      backend.describeTable(code).catch((error) => {
        if (asRefusal(error).code === "no_such_table") forgetTable(code);
        return null;
      })
    ),
  );
  const games = found.filter((game) => game !== null);
  const old = games.filter((game) => !game.fault && !unfinished(game)).slice(FINISHED_GAMES_KEPT);
  old.forEach(({ code }) => forgetTable(code));
  return games.filter((game) => !old.includes(game));
}

function progress({ fault, summary }: Listed): string {
  if (fault) return t(`saved.${fault}`);
  if (summary.phase === "gathering" || summary.phase === "ended") {
    return t(`saved.${summary.phase}`);
  }
  return t("saved.race", { n: summary.number, of: Math.max(summary.races, summary.number) });
}

function titleOf({ summary: { players, night, rehearsal } }: Listed): string {
  if (night === null) return list(players);
  const name = night || t("organiser.night");
  return rehearsal ? `${t("organiser.rehearsal")}: ${name}` : name;
}

const unfinished = ({ fault, abandoned, summary: { phase, players, night, rehearsal } }: Listed) =>
  !fault && !abandoned && phase !== "ended" && (night === null ? players.length > 0 : !rehearsal);

/** Unfinished games come first. Nothing is asked for until `owner` is known. */
export function useSavedGames(owner: boolean | undefined) {
  const [{ games, more }, setSaved] = useState<Saved>({ games: [], more: false });
  const clubPages = useRef(0);
  const loadAfter = (shown: Listed[]) => {
    clubPages.current = shown.length ? clubPages.current + 1 : 0;
    return (owner ? backend.savedGames(shown.length) : ownGames(shown, clubPages.current))
      .then((page) => setSaved({ ...page, games: [...shown, ...page.games] }), complain);
  };
  useEffect(() => void (owner !== undefined && loadAfter([])), [owner]);
  const sorted = [...games.filter(unfinished), ...games.filter((game) => !unfinished(game))];
  return { games: sorted, more, owner, loadAfter };
}

export function Resume({ games }: { games: Listed[] }) {
  const game = games.find(unfinished);
  return game
    ? (
      <a class="button gold resume" href={`#/t/${game.code}`}>
        <Icon name="play" />
        {t("saved.resume")}
        <small class="clipped">{progress(game)} · {titleOf(game)}</small>
      </a>
    )
    : null;
}

export function SavedGames({ games, more, owner, loadAfter }: ReturnType<typeof useSavedGames>) {
  const remove = (code: string) =>
    backend.deleteTable(code).then(() => {
      forgetTable(code);
      loadAfter([]);
    }, complain);
  if (!games.length) return null;
  return (
    <section class="paper saved">
      <h2>{t("saved.title")}</h2>
      <ul>
        {games.map((game) => (
          <li key={game.code}>
            <a href={`#/t/${game.code}`}>
              <span class="code">{game.code}</span>
              <span>
                <strong>{titleOf(game)}</strong>
                <small class={game.fault ? "loss" : ""}>
                  {progress(game)} · {new Date(game.updated * 1000).toLocaleString(language.value, {
                    dateStyle: "medium",
                    timeStyle: "short",
                  })}
                </small>
              </span>
            </a>
            {owner && (
              <ConfirmButton
                class="bare"
                label={t("saved.delete", { code: game.code })}
                question={t("saved.delete_sure")}
                onConfirm={() => remove(game.code)}
              >
                <Icon name="bin" />
              </ConfirmButton>
            )}
          </li>
        ))}
      </ul>
      {more && <button type="button" onClick={() => loadAfter(games)}>{t("saved.more")}</button>}
    </section>
  );
}
