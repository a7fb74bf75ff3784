import { touched } from "../../core/device.ts";
import type { Table } from "./context.ts";

/**
 * True if this device shows the banker's screen in place of the race. A computer that is the big
 * screen for people with phones and real dice keeps showing the race, with a small keypad.
 */
export function hasBankerScreen({ view: { game }, mine, role }: Table): boolean {
  const bigScreen = role === "screen" && game.phones && game.dice === "real" && !touched.value;
  return game.real_board !== null && mine.host && !bigScreen;
}
