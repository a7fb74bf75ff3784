// Every one of a club's pages is given this context.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Change } from "../../play/club/own.ts";
import type { ClubPage, Member } from "../../wire.d.ts";

export type OpenClub = ClubPage & {
  change: Change;
  /** This is the code of the table from which a non-member is looking at the club. */
  table?: string;
  member(id: string): Member;
  showMember(id: string): void;
};

export const ClubContext = createContext<OpenClub | null>(null);
export const useClub = () => useContext(ClubContext)!;
