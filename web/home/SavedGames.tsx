import { backend } from "../core/backend/index.ts";
import { ConfirmButton } from "../core/controls/Dialog.tsx";
import { Icon } from "../core/controls/Icon.tsx";
import { complain } from "../core/controls/Notices.tsx";
import { forgetTable, isPublic } from "../core/device.ts";
import { list, locale, t } from "../core/language/i18n.ts";
import { day } from "../play/club/own.ts";
import { unfinished, type useSavedGames } from "../play/setup/savedGames.ts";
import type { Listed } from "../wire.d.ts";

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

export function SavedGames({ games, more, loadAfter }: ReturnType<typeof useSavedGames>) {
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
              {!isPublic && <span class="code">{game.code}</span>}
              <span>
                <strong>{titleOf(game)}</strong>
                <small class={game.fault ? "loss" : ""}>
                  {progress(game)} · {new Date(game.updated * 1000).toLocaleString(locale(), {
                    dateStyle: "medium",
                    timeStyle: "short",
                  })}
                  {game.expires && ` · ${t("saved.expires", { date: day(game.expires) })}`}
                </small>
              </span>
            </a>
            {game.deletable && (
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
