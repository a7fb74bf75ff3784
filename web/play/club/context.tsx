// This context tells a table's screens about the club that the table belongs to.
import { type ComponentChildren, createContext } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { type Answer, backend, useAnswer } from "../../core/backend/index.ts";
import { useSilks } from "../../graphics/art/silks.tsx";
import type { ClubAtTable } from "../../wire.d.ts";
import { type Table, TableContext, useTable } from "../table/context.ts";
import { cameAsGuest } from "../table/guestAddress.ts";
import { type Change, changer } from "./own.ts";

const CLAIM_POLL_MS = 3000;

/**
 * These commands would cost a meeting of the ladder its stars, so its screens do not offer them.
 */
const NOT_AT_A_MEETING = ["sit", "add_bot", "add_races", "open_tournament", "close_bets"];

function atMeeting(table: Table): Table {
  return { ...table, may: (type) => !NOT_AT_A_MEETING.includes(type) && table.may(type) };
}

/** `data` is null if the table belongs to no club, and undefined until that is known. */
type TableClub = Answer<ClubAtTable | null> & { change: Change };

const TableClubContext = createContext<TableClub | null>(null);
export const useTableClub = () => useContext(TableClubContext)!;

/** Provides the table's club, and fetches it again as people sit down and as races open and pay. */
export function InClub({ children }: { children: ComponentChildren }) {
  const table = useTable();
  const { code, view: { evening, seats, game }, mine, slip, playback } = table;
  // Guests do not ask, because their phones share one address and so one allowance of requests.
  const asks = !(game.night || slip || (cameAsGuest() && !mine.seats.length));
  const stage = ["gate", "racing"].includes(evening.phase) ? "betting" : evening.phase;
  const answer = useAnswer(() => asks ? backend.clubAtTable(code) : Promise.resolve(null), [
    asks,
    stage,
    evening.number,
    seats.map((seat) => [seat.name, seat.bot]),
    mine.seats,
  ]);
  const { data, reload } = answer;
  useSilks(game.silks);
  useEffect(() => playback.knowForm(data?.horses ?? []), [data]);
  // The table sends no message when the host answers a claim, so the page polls.
  useEffect(() => {
    if (!data?.seats.some((seat) => seat.claims)) return;
    const timer = setTimeout(reload, CLAIM_POLL_MS);
    return () => clearTimeout(timer);
  }, [data]);
  const club = { ...answer, change: changer(data?.club?.id ?? "", reload) };
  return (
    <TableContext.Provider value={data?.meeting ? atMeeting(table) : table}>
      <TableClubContext.Provider value={club}>{children}</TableClubContext.Provider>
    </TableContext.Provider>
  );
}
