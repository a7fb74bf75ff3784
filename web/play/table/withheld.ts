import { useTable } from "./context.ts";

/** Balances and places stay hidden during a ceremony, and from the last race until their reveal. */
export function useResultsWithheld(): boolean {
  const { ceremony, view: { evening } } = useTable();
  return Boolean(ceremony) || (evening.phase === "paid" && !evening.has_races_left);
}
