import { Horse } from "../../art/Horse.tsx";
import { Icon } from "../../art/Icon.tsx";
import { list, number, t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { namesOf } from "../../table/names.ts";
import { HorseTag } from "../tags.tsx";

function Card({ horse, seat }: { horse: number; seat?: number }) {
  const { view } = useTable();
  const { tournament } = view;
  const entry = tournament?.entries.find((entry) => entry.horse === horse && !entry.awaited.length);
  const round = tournament?.rounds.at(-1);
  const stillIn = !round || [...round.byes, ...round.duels.flat()].includes(horse);
  const team = entry && stillIn && list(namesOf(view, entry.shares.map((share) => share.player)));
  return (
    <>
      <span class="portrait">
        <Horse horse={horse} />
      </span>
      <strong class="horse-name">
        <HorseTag horse={horse} />
      </strong>
      <span class="receipts">
        {view.betting.book.receipts.filter((slip) => slip.horse === horse).map((
          { player, stake },
        ) => (
          <span key={player} class={player === seat ? "receipt own" : "receipt"}>
            <span class="clipped">{view.seats[player].name}</span> <b>{number(stake)}</b>
          </span>
        ))}
        {team && (
          <span class="receipt entered">
            <Icon name="cup" />
            <span class="unseen">{t("torneo.title")}</span>
            <span class="clipped">{team}</span>
          </span>
        )}
      </span>
    </>
  );
}

type Props = { seat?: number; picked?: number; onPick: (horse: number) => void };

/** The horses, each with the receipts on it. */
export function Paddock({ seat, picked, onPick }: Props) {
  const { horses } = useTable().view.evening;
  const columns = horses.length <= 4 ? 2 : horses.length <= 6 || horses.length === 9 ? 3 : 4;
  return (
    <ul
      class={horses.length > 9 ? "paddock crowded" : "paddock"}
      style={{ "--columns": columns }}
      aria-label={t("bet.horses")}
    >
      {horses.map((_, horse) => (
        <li key={horse}>
          {seat === undefined
            ? (
              <div class="stall">
                <Card horse={horse} />
              </div>
            )
            : (
              <button
                type="button"
                class="stall"
                aria-pressed={horse === picked}
                onClick={() => onPick(horse)}
              >
                <Card horse={horse} seat={seat} />
              </button>
            )}
        </li>
      ))}
    </ul>
  );
}
