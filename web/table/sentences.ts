// Deals and the stakes of a roll, in plain words.
import { list, t } from "../lib/i18n.ts";
import type { Clause, TurnView, View } from "../wire.d.ts";

export function namesOf(view: View, seats: number[]): string[] {
  return seats.map((seat) => view.seats[seat].name);
}

export function dealSentence(view: View, clauses: Clause[]): string {
  const parts = clauses.map(({ horse, player, rolls }, at) => {
    const follows = clauses[at - 1]?.horse === horse;
    const params = {
      player: view.seats[player].name,
      horse: view.evening.horses[horse],
      n: rolls ?? 0,
    };
    return t(`clause.${follows ? "then_" : ""}${rolls === null ? "rest" : "rolls"}`, params);
  });
  const last = parts.pop();
  return parts.length ? t("clause.and", { first: parts.join(", "), last: last! }) : `${last}.`;
}

/** "A 7 lames Furia; 9 or more wins", from the table's own list of what each total does. */
export function stakesSentence(view: View, { reach, horse }: TurnView): string {
  if (!reach.length) return "";
  const totals = (status: string) => reach.filter((r) => r.status === status).map((r) => r.total);
  const either = (status: string) => list(totals(status).map(String), "disjunction");
  const place = (["first", "second", "third"] as const)[view.race!.finished.length] ?? "home";
  const [home] = totals("finished");
  const parts = [];
  if (totals("lamed").length) {
    parts.push(t("stakes.lamed", { totals: either("lamed"), horse: view.evening.horses[horse] }));
  }
  if (home !== undefined) {
    const exactly = home === reach.at(-1)!.total
      ? String(home)
      : t("stakes.or_more", { total: home });
    parts.push(
      t(`stakes.${place}`, { totals: home === reach[0].total ? t("stakes.any") : exactly }),
    );
  }
  for (const kind of ["hedge", "water"] as const) {
    if (parts.length < 2 && totals(kind).length) {
      parts.push(t(`stakes.${kind}`, { totals: either(kind) }));
    }
  }
  return parts.join(" · ") || t("stakes.clear");
}
