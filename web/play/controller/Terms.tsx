// A deal's terms take one line for each horse, which says who rolls for it and for how long.
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import type { Clause } from "../../wire.d.ts";
import { HorseTag } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";

export function horsesIn(clauses: Clause[]): number[] {
  return [...new Set(clauses.map(({ horse }) => horse))];
}

export function Terms({ clauses }: { clauses: Clause[] }) {
  const { seats } = useTable().view;
  const words = ({ player, rolls }: Clause, at: number) =>
    t(rolls !== null ? "terms.rolls" : at ? "terms.rest" : "terms.all", {
      player: seats[player].name,
      n: rolls ?? 0,
    });
  return (
    <ul class="terms">
      {horsesIn(clauses).map((horse) => (
        <li key={horse}>
          <b>
            <HorseTag horse={horse} />
          </b>
          <span>
            {clauses.filter((clause) => clause.horse === horse).map(words).join(t("terms.then"))}
          </span>
        </li>
      ))}
    </ul>
  );
}

/** Shows what is left of the deals on the horses that this device has backed, or rolls for. */
export function DealsInForce() {
  const { view: { deals, betting, race }, mine } = useTable();
  const own = [...deals.clauses, ...betting.book.receipts, ...betting.book.tickets]
    .filter(({ player, horse }) => mine.seats.includes(player) && race!.order.includes(horse));
  const clauses = deals.clauses.filter(({ horse }) => own.some((it) => it.horse === horse));
  if (!clauses.length) return null;
  return (
    <div class="in-force paper">
      <h3>
        <Icon name="deal" /> {t("terms.in_force", { n: horsesIn(clauses).length })}
      </h3>
      <Terms clauses={clauses} />
    </div>
  );
}
