import type { ComponentChildren } from "preact";
import { Icon } from "../../core/controls/Icon.tsx";
import { list, number, t } from "../../core/language/i18n.ts";
import { range } from "../../core/range.ts";
import { colourOfFace } from "../../graphics/art/Face.tsx";
import { Horse } from "../../graphics/art/Horse.tsx";
import type { Receipt, View } from "../../wire.d.ts";
import { PlayerFace } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { namesOf } from "../table/names.ts";

export const TALLEST_STACK = 8;

/**
 * Returns the smallest chip, which grows with the starting chips so a rich table skips the ones.
 */
export function smallestChip({ game }: View): number {
  return 10 ** Math.max(0, Math.floor(Math.log10(game.house.starting_money)) - 2);
}

export function ChipStack({ height, colour }: { height: number; colour: string }) {
  return (
    <svg class="chip-stack" viewBox="0 0 24 44" fill={colour} aria-hidden="true">
      {range(height).map((at) => (
        <g key={at} style={{ animationDelay: `${at * 30}ms` }}>
          <path
            d={`M${1 + at % 2} ${
              35 - at * 4.2
            }v4a10.5 4 0 0 0 21 0v-4a10.5 4 0 0 0-21 0a10.5 4 0 0 0 21 0`}
          />
          <path
            d={`M${5 + at % 2 * 3} ${40 - at * 4.2}h14`}
            stroke="#fff"
            stroke-width="2.5"
            stroke-dasharray="3 6"
          />
        </g>
      ))}
    </svg>
  );
}

function Backer({ receipt: { player, stake }, own }: { receipt: Receipt; own: boolean }) {
  const { view } = useTable();
  const { name, face } = view.seats[player];
  const height = Math.min(TALLEST_STACK, Math.ceil(Math.sqrt(stake / smallestChip(view))));
  return (
    <span class={own ? "backer own" : "backer"}>
      <PlayerFace seat={player} mood="happy" />
      <ChipStack height={height} colour={colourOfFace(face)} />
      <span class="unseen">{name}</span> <b>{number(stake)}</b>
    </span>
  );
}

function Entry({ horse }: { horse: number }) {
  const { view } = useTable();
  const entry = view.tournament?.entries.find((entry) => entry.horse === horse);
  const round = view.tournament?.rounds.at(-1);
  if (!entry || round && ![...round.byes, ...round.duels.flat()].includes(horse)) return null;
  const team = list(namesOf(view, entry.shares.map((share) => share.player)));
  return (
    <span class={entry.awaited.length ? "rosette awaited" : "rosette"}>
      <Icon name="cup" />
      <span class="unseen">{t("torneo.title")}</span>
      <span class="clipped">{entry.awaited.length ? t("torneo.pending") : team}</span>
    </span>
  );
}

type Props = {
  seat?: number;
  picked?: number;
  onPick?: (horse: number) => void;
  /** When given, this is shown in place of the seated backers. */
  backing?: (horse: number) => ComponentChildren;
};

/** Shows the horses on parade, each with its backers. */
export function Paddock({ seat, picked, onPick, backing }: Props) {
  const { evening: { horses }, betting } = useTable().view;
  const columns = horses.length <= 6 && horses.length !== 4 || horses.length === 9 ? 3 : 4;
  return (
    <ul
      class={horses.length > 8 ? "paddock shrinking crowded" : "paddock shrinking"}
      style={{ "--columns": columns }}
      aria-label={t("bet.horses")}
    >
      {horses.map((name, horse) => {
        const receipts = betting.book.receipts.filter((receipt) => receipt.horse === horse);
        const seated = backing ? 0 : receipts.length;
        const card = (
          <>
            <span class="portrait" style={{ "--lag": `${horse * -0.37}s` }}>
              <Horse horse={horse} />
            </span>
            <strong class="horse-name clipped">
              <span class="unseen">{horse + 1}</span> {name}
            </strong>
            <span class={`backers ${seated > 2 ? "many" : ""} ${seated > 5 ? "throng" : ""}`}>
              {backing
                ? backing(horse)
                : receipts.map((receipt) => (
                  <Backer key={receipt.player} receipt={receipt} own={receipt.player === seat} />
                ))}
            </span>
            <Entry horse={horse} />
          </>
        );
        return (
          <li key={horse}>
            {!onPick ? <div class="stall">{card}</div> : (
              <button
                type="button"
                class="stall"
                aria-pressed={horse === picked}
                onClick={() => onPick(horse)}
              >
                {card}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
