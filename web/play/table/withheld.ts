import { useTable } from "./context.ts";

/**
 * True while balances and places are hidden: in a ceremony, and from the last race to the reveal.
 */
export function useResultsWithheld(): boolean {
  const { ceremony, view: { evening } } = useTable();
  return Boolean(ceremony) || (evening.phase === "paid" && !evening.has_races_left);
}
