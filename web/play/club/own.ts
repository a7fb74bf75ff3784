// The club that this device plays in, and changing it.
import { backend, useAnswer } from "../../core/backend/index.ts";
import { clearComplaint, complain } from "../../core/controls/Notices.tsx";
import { locale } from "../../core/language/i18n.ts";
import type { ClubChange, OwnClub } from "../../wire.d.ts";

/** The club that this device's new evenings count for. */
export async function ownClub(): Promise<OwnClub | null> {
  return (await backend.clubs())[0] ?? null;
}

export const useOwnClub = () => useAnswer(ownClub);

/** Resolves to whether the change was made; a refusal is shown. */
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
