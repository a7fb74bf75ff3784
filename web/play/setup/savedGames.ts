// This module loads the saved games that this device may list.
import { useEffect, useRef, useState } from "preact/hooks";
import { backend } from "../../core/backend/index.ts";
import { asRefusal } from "../../core/backend/refusal.ts";
import { complain } from "../../core/controls/Notices.tsx";
import { forgetTable, isPublic, myTables } from "../../core/device.ts";
import type { Listed, SavedGames as Saved } from "../../wire.d.ts";

const FINISHED_GAMES_KEPT = 6;
const GAMES_A_PAGE = 10;

/**
 * Without the owner's key, a device lists the tables that it has been at, and its club's games.
 * A public server adds all the games that the device has opened.
 */
async function ownGames(shown: Listed[], clubPages: number): Promise<Saved> {
  const [own, club] = await Promise.all([
    shown.length ? [] : ownTables(),
    (isPublic ? backend.savedGames : backend.clubGames)(clubPages * GAMES_A_PAGE),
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

export const unfinished = (
  { fault, abandoned, summary: { phase, players, night, rehearsal } }: Listed,
) =>
  !fault && !abandoned && phase !== "ended" && (night === null ? players.length > 0 : !rehearsal);

/** Lists saved games, unfinished ones first. Nothing is requested until `owner` is known. */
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
  return { games: sorted, more, loadAfter };
}
