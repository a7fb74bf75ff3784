// At the gate: the horses that several people have backed.
import { number, t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { HorseTag, PlayerFace, PlayerTag } from "../tags.tsx";

/** More would not be read from a sofa. The dearest come first. */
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

export function Gate() {
  const { view, stakes, role } = useTable();
  const contested = stakes?.contested ?? [];
  return (
    <section class="gate">
      {view.evening.finale && (
        <p class="gate-grand">{t("show.grand", { n: view.game.house.finale! })}</p>
      )}
      <h2>{t(contested.length ? "show.contested" : "race.gate")}</h2>
      {role !== "alone" && (
        <>
          <ul>
            {contested.slice(0, MOST_SHOWN).map((horse) => <Contest key={horse} horse={horse} />)}
          </ul>
          <p>{t(contested.length ? "show.contested_how" : "show.uncontested")}</p>
        </>
      )}
    </section>
  );
}
