// What every one of a club's pages is given.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Change } from "../../play/club/own.ts";
import type { ClubPage, Member } from "../../wire.d.ts";

export type OpenClub = ClubPage & {
  change: Change;
  /** The table from which a passing guest is looking. */
  table?: string;
  member(id: string): Member;
  showMember(id: string): void;
};

export const ClubContext = createContext<OpenClub | null>(null);
export const useClub = () => useContext(ClubContext)!;
