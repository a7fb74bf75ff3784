import { ordinal, t } from "../../core/language/i18n.ts";
import { range } from "../../core/range.ts";
import { Horse } from "../../graphics/art/Horse.tsx";
import { Rosette } from "../../graphics/art/Trophies.tsx";
import { PlayerFace } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { horseList } from "../table/figures.ts";
import { holdingsIn } from "../table/tickets.ts";
import { podiumMoment } from "./moments.ts";

function Step({ place, horse }: { place: number; horse: number }) {
  const { view } = useTable();
  const { evening, betting } = view;
  // A ticket pays only on the winner.
  const paid = place ? betting.book.receipts : holdingsIn(view);
  const backers = paid.filter((receipt) => receipt.horse === horse);
  return (
    <li class={`metal-${place + 1}`}>
      <Horse horse={horse} facingLeft={place === 2} />
      <div class="step">
        <Rosette place={place + 1} />
        <span class="unseen">{ordinal(place + 1)}</span>
        <strong class="clipped">{evening.horses[horse]}</strong>
        <b class="multiplier">×{evening.payouts[place]}</b>
        <span class="supporters">
          {backers.map(({ player }) => (
            <span key={player}>
              <PlayerFace seat={player} mood="happy" />
            </span>
          ))}
        </span>
      </div>
    </li>
  );
}

export function Podium({ moment = Infinity }: { moment?: number }) {
  const { view } = useTable();
  const { finished, lamed } = view.result!;
  const mending = moment > podiumMoment(0) && lamed.length > 0;
  return (
    <div class={`enclosure ${finished.length ? "" : "no-finisher"}`}>
      <ol class="podium">
        {range(Math.min(3, finished.length)).map((place) =>
          moment >= podiumMoment(place) &&
          <Step key={place} place={place} horse={finished[place]} />
        )}
      </ol>
      <div class="mended">
        {mending && (
          <>
            <span>
              {lamed.slice(0, 4).map((horse) => <Horse key={horse} horse={horse} bandaged />)}
            </span>
            <p class="card">
              {lamed.length > 4
                ? t("result.many_lamed", { n: lamed.length })
                : t("result.lamed", { horses: horseList(view, lamed), n: lamed.length })}
            </p>
          </>
        )}
      </div>
    </div>
  );
}
