// A bettor is a seated player or a guest in the grandstand.
import type { Request, Schedina } from "../../wire.d.ts";
import { useTable } from "../table/context.ts";

export type Bettor = {
  /** This is the seat, or the guest's number. */
  player: number;
  bets: { horse: number; stake: number; returns: number[] }[];
  /** This is the most that may still be staked on each horse. */
  room: number[];
  schedina: Schedina | null;
  act: (command: Request) => Promise<boolean>;
};

export function useSeatedBettor(seat: number): Bettor {
  const { view: { betting }, mine, act } = useTable();
  return {
    player: seat,
    bets: betting.book.receipts
      .map((receipt, at) => ({ ...receipt, returns: betting.returns[at] }))
      .filter(({ player }) => player === seat),
    room: betting.choices[seat].stake_room,
    schedina: mine.schedine.find(({ player }) => player === seat) ?? null,
    act,
  };
}
