// The first three horses and their backers stay over the picture for the whole race.
import { useMemo } from "preact/hooks";
import { number, ordinal, t } from "../../core/language/i18n.ts";
import { Chip } from "../art/Chip.tsx";
import { Face } from "../art/Face.tsx";
import { Silk } from "../art/silks.tsx";
import type { Backer, Picture } from "../timeline/picture.ts";

const SHOWN = 3;
/** With more backers than this, the leader's card leaves out their stakes. */
const MOST_STAKES = 3;
/** Among more backers than that, a name with more letters than this is cut to its first word. */
const LONG_NAME = 10;

function Money({ backers }: { backers: Backer[] }) {
  if (!backers.length) return <p class="leader-money">{t("show.unbacked")}</p>;
  const few = backers.length <= MOST_STAKES;
  return (
    <ul class="leader-money" data-size={few ? "few" : backers.length <= 8 ? "some" : "many"}>
      {backers.map(({ name, look, stake }) => (
        <li key={name}>
          <Face {...look} />
          <span>
            <b class="clipped">{few || name.length <= LONG_NAME ? name : name.split(" ")[0]}</b>
            {few && (
              <small>
                <Chip />
                {number(stake)}
              </small>
            )}
          </span>
        </li>
      ))}
    </ul>
  );
}

type CardProps = { horse: number; place: number; home: boolean; name: string; backers: Backer[] };

function Card({ horse, place, home, name, backers }: CardProps) {
  const title = place > 1 ? ordinal(place) : t(home ? "show.winner" : "show.leads");
  return (
    <li class={place > 1 ? "chaser" : "leader"}>
      <div class="leader-horse">
        <Silk horse={horse} />
        <small>{title}</small>
        <strong class="clipped">{name}</strong>
        {place === 1 && backers.length > MOST_STAKES && <Chip />}
      </div>
      {place > 1
        ? (
          <span class="chaser-money">
            {backers.map(({ look }, at) => <Face key={at} {...look} />)}
          </span>
        )
        : <Money backers={backers} />}
    </li>
  );
}

/** Screen readers skip this, since they are given the full running order. */
export function Leaders({ picture: { order, finished, names, backers } }: { picture: Picture }) {
  const cards = order.slice(0, SHOWN).map((horse, at): CardProps => (
    {
      horse,
      place: at + 1,
      home: finished.includes(horse),
      name: names[horse],
      backers: backers[horse],
    }
  ));
  return useMemo(() => (
    <ol class="leaders" aria-hidden="true">
      {cards.map((card) => <Card key={`${card.horse} ${card.place}`} {...card} />)}
    </ol>
  ), [JSON.stringify(cards), t("show.leads")]);
}
