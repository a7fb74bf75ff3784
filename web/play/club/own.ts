// This module finds the club that this device plays in, and sends changes to it.
import { backend, useAnswer } from "../../core/backend/index.ts";
import { clearComplaint, complain } from "../../core/controls/Notices.tsx";
import { locale } from "../../core/language/i18n.ts";
import type { ClubChange, OwnClub } from "../../wire.d.ts";

/** Returns the club that this device's new evenings count for. */
export async function ownClub(): Promise<OwnClub | null> {
  return (await backend.clubs())[0] ?? null;
}

export const useOwnClub = () => useAnswer(ownClub);

/** Resolves to true if the change was made. A refusal is shown to the user. */
export type Change = (change: ClubChange) => Promise<boolean>;

export function changer(club: string, onChanged: () => void): Change {
  return async (change) => {
    try {
      await backend.changeClub(club, change);
    } catch (error) {
      complain(error);
      return false;
    }
    clearComplaint();
    onChanged();
    return true;
  };
}

export function day(seconds: number): string {
  return new Date(seconds * 1000).toLocaleDateString(locale(), { dateStyle: "medium" });
}
