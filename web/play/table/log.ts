// The log ("What happened") holds the lines that a device has shown, and marks the undone ones.
import type { Phrase, Rolled } from "../../wire.d.ts";

const LENGTH = 400;
/** A correction does not undo these lines, which report arrivals, departures and corrections. */
const LASTING = /^news\.(corrected|join|leaving|left|back|bot_in|seat_|host|races)|^log\.undone/;

/**
 * `step` is known for a line that was heard live. A line that reports a roll has `roll` for as long
 * as the roll stands, and keeps `move` even if it is undone.
 */
export type LogEntry = {
  id: number;
  phrase: Phrase;
  step?: number;
  roll?: { race: number; turn: number };
  move?: Rolled & { race: number };
};

export function logged(log: LogEntry[], entry: Omit<LogEntry, "id">): LogEntry[] {
  const { roll } = entry;
  // If a turn is reported twice, the first was undone, even if this device missed the correction.
  const earlier = roll ? undoneAfter(log, roll.race, roll.turn - 1) : log;
  return [...earlier.slice(1 - LENGTH), { ...entry, id: (log.at(-1)?.id ?? 0) + 1 }];
}

/**
 * Marks as undone all that came after the first `rolls` rolls of a race, or from step `since` on.
 */
export function undoneAfter(
  log: LogEntry[],
  race: number,
  rolls: number,
  since = Infinity,
): LogEntry[] {
  const first = log.findIndex(({ step = 0, roll }) =>
    step >= since || (roll?.race === race && roll.turn > rolls)
  );
  return first < 0 ? log : log.map((entry, at) => {
    const { id, move, phrase: line } = entry;
    if (at < first || LASTING.test(line.key)) return entry;
    return { id, move, phrase: { key: "log.undone", params: { line } } };
  });
}
