// This card lists the horses that several people have backed, and the deals that are struck.
import { Icon } from "../../core/controls/Icon.tsx";
import { number, t } from "../../core/language/i18n.ts";
import { HorseTag, PlayerFace, PlayerTag } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";

/**
 * More horses than this could not be read from a sofa. Those with the largest stakes come first.
 */
const MOST_SHOWN = 3;
const MOST_NAMED = 3;

function Contest({ horse }: { horse: number }) {
  const receipts = useTable().view.betting.book.receipts.filter((slip) => slip.horse === horse);
  const Who = receipts.length > MOST_NAMED ? PlayerFace : PlayerTag;
  return (
    <li>
      <strong>
        <HorseTag horse={horse} />
      </strong>
      <span class="rivals">
        {receipts.map(({ player, stake }) => (
          <span key={player}>
            <Who seat={player} />
            <b>{number(stake)}</b>
          </span>
        ))}
      </span>
    </li>
  );
}

function Dealt({ horse }: { horse: number }) {
  const { view } = useTable();
  const { player } = view.deals.clauses.find((clause) => clause.horse === horse)!;
  return (
    <li>
      <strong>
        <HorseTag horse={horse} />
      </strong>
      <span class="rivals">
        <span>
          <Icon name="deal" />
          <span class="clipped">{t("show.dealt", { player: view.seats[player].name })}</span>
        </span>
      </span>
    </li>
  );
}

export function Gate() {
  const { view, stakes, role } = useTable();
  const contested = stakes?.contested ?? [];
  const dealt = [...new Set(view.deals.clauses.map(({ horse }) => horse))];
  const note = contested.length ? "contested_how" : dealt.length ? "all_dealt" : "uncontested";
  const rows = [
    ...contested.map((horse) => <Contest key={horse} horse={horse} />),
    ...dealt.map((horse) => <Dealt key={horse} horse={horse} />),
  ];
  return (
    <section class="gate shrinking">
      {view.evening.finale && (
        <p class="gate-grand">{t("show.grand", { n: view.game.house.finale! })}</p>
      )}
      <h2>{t(rows.length ? "show.contested" : "race.gate")}</h2>
      {role !== "alone" && (
        <>
          <ul>{rows.slice(0, MOST_SHOWN)}</ul>
          {stakes && <p>{t(`show.${note}`)}</p>}
        </>
      )}
    </section>
  );
}
