import type { View } from "../../wire.d.ts";

export function namesOf(view: View, seats: number[]): string[] {
  return seats.map((seat) => view.seats[seat].name);
}
