// These show what a bet pays at this table, and how much may be bet.
import { number, t } from "../../core/language/i18n.ts";
import type { View } from "../../wire.d.ts";
import { useTable } from "../table/context.ts";

const PLACES = ["first", "second", "third"] as const;

/** Returns what a stake pays for each place. `evening.payouts` is what one chip returns. */
export function payoutsOf({ evening }: View, stake: number): number[] {
  return evening.payouts.map((multiplier) => stake * multiplier);
}

/**
 * Shows the `chips` that a bet returns for each place or, without them, this race's multipliers.
 */
export function Pays({ chips }: { chips?: number[] }) {
  const { payouts } = useTable().view.evening;
  const sums = chips?.map((sum) => number(sum)) ?? payouts.map((times) => `×${number(times)}`);
  return (
    <ol
      class={sums.some((sum) => sum.length > 4) ? "bet-pays long" : "bet-pays"}
      aria-label={t("bet.pays")}
    >
      {PLACES.map((place, at) => (
        <li key={place}>
          <small>{t(`bet.if_${place}`)}</small> <b key={sums[at]}>{sums[at]}</b>
        </li>
      ))}
    </ol>
  );
}

/** Shows the table's limits and, given `rooms`, how much more may be staked on a horse. */
export function Limits({ rooms = [], horse }: { rooms?: number[]; horse?: number }) {
  const { house } = useTable().view.game;
  const room = rooms[horse ?? 0];
  const words = [
    house.max_stake && t("bet.limit_chips", { n: house.max_stake }),
    house.max_horses_backed && t("bet.limit_horses", { n: house.max_horses_backed }),
  ].filter(Boolean).join(" ");
  return (
    <p class="limits">
      {room !== undefined && (
        <strong>
          {room
            ? t("bet.room", { n: room })
            : t(rooms.some(Boolean) ? "bet.no_horse_left" : "bet.no_room")}
          {" "}
        </strong>
      )}
      {words}
    </p>
  );
}
