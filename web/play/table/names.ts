import { t } from "../../core/language/i18n.ts";
import type { GuestLine, View } from "../../wire.d.ts";

export function namesOf(view: View, seats: number[]): string[] {
  return seats.map((seat) => view.seats[seat].name);
}

/** While the host hides names, a guest's is empty, and their number is shown instead. */
export const guestName = ({ name, guest }: GuestLine) =>
  name || t("guests.guest", { n: guest + 1 });

export const teamName = (view: View, team: number) => view.game.night?.teams[team] ?? "";
