// The club of the table that a screen belongs to.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { useSilks } from "../../art/silks.tsx";
import { type Answer, backend, useAnswer } from "../../backend/index.ts";
import { useTable } from "../../table/context.ts";
import type { ClubAtTable } from "../../wire.d.ts";
import { type Change, changer } from "../card.ts";

const CLAIM_POLL_MS = 3000;

/** `data` is null at a table of no club, and undefined until that is known. */
type TableClub = Answer<ClubAtTable | null> & { change: Change };

const TableClubContext = createContext<TableClub | null>(null);
export const useTableClub = () => useContext(TableClubContext)!;

/** Asks again as people sit down, and as each race opens and is paid. */
export function InClub({ children }: { children: ComponentChildren }) {
  const { code, view: { evening, seats, game }, mine, playback } = useTable();
  const stage = ["gate", "racing"].includes(evening.phase) ? "betting" : evening.phase;
  const answer = useAnswer(() => backend.clubAtTable(code), [
    stage,
    evening.number,
    seats.map((seat) => seat.name),
    mine.seats,
  ]);
  const { data, reload } = answer;
  useSilks(game.silks);
  useEffect(() => playback.knowForm(data?.horses ?? []), [data]);
  // The host's answer is no step of the table's, so nothing announces it.
  useEffect(() => {
    if (!data?.seats.some((seat) => seat.claims)) return;
    const timer = setTimeout(reload, CLAIM_POLL_MS);
    return () => clearTimeout(timer);
  }, [data]);
  const club = { ...answer, change: changer(data?.club?.id ?? "", reload) };
  return <TableClubContext.Provider value={club}>{children}</TableClubContext.Provider>;
}
