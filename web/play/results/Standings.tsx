import { number, owner, signed, t } from "../../core/language/i18n.ts";
import type { View } from "../../wire.d.ts";
import { PlayerTag } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { balance, crowding, ranking, worthOf } from "../table/figures.ts";

const worthBefore = (view: View, seat: number) => worthOf(view, seat) - view.purse.change[seat];

function placeBefore(view: View, seat: number): number {
  const ahead = (other: number) => worthBefore(view, other) > worthBefore(view, seat);
  return 1 + ranking(view).filter(ahead).length;
}

/**
 * Shows the places gained or lost in this race. There are none if everybody was level before it.
 */
export function Climb({ seat }: { seat: number }) {
  const { view } = useTable();
  const n = placeBefore(view, seat) - view.purse.places[seat];
  if (!n || ranking(view).every((other) => placeBefore(view, other) === 1)) return null;
  return (
    <span
      class={`climb ${n > 0 ? "up" : "down"}`}
      role="img"
      aria-label={t(n > 0 ? "ceremony.up" : "ceremony.down", { n: Math.abs(n) })}
    >
      {Math.abs(n)}
    </span>
  );
}

type Props = {
  /**
   * "before" shows the standings from before the race, and "sorting" slides them to the new ones.
   */
  stage?: "before" | "sorting";
  /** Places better than this one are left blank. */
  from?: number;
};

export function Standings({ stage, from = 1 }: Props) {
  const { view } = useTable();
  const { chips, debts, places, change } = view.purse;
  const before = ranking(view).sort((a, b) => worthBefore(view, b) - worthBefore(view, a) || a - b);
  const early = stage === "before";
  const afterRace = view.evening.phase === "paid" && !early;
  const rows = places.length > 6 ? Math.ceil(places.length / 2) : places.length;
  return (
    <ol class={`standings ${crowding(places.length)} ${stage ?? ""}`} style={{ "--rows": rows }}>
      {(early ? before : ranking(view)).map((seat, at) => {
        if (places[seat] < from) {
          return (
            <li key={`blank ${at}`}>
              <p class="card untold">?</p>
            </li>
          );
        }
        const place = early ? placeBefore(view, seat) : places[seat];
        const was = before.indexOf(seat);
        const slide = {
          "--down": was - at,
          "--row": was % rows - at % rows,
          "--column": Math.floor(was / rows) - Math.floor(at / rows),
        };
        const own = view.seats[seat].name === owner.value;
        return (
          <li key={seat} style={slide}>
            <p class={`card ${place === 1 && !early ? "happy" : ""} ${own ? "current" : ""}`}>
              <span class={`place metal-${place}`}>{place}</span>
              <PlayerTag seat={seat} />
              {afterRace && <Climb seat={seat} />}
              <small>
                {debts[seat] > 0 && !early
                  ? t("final.debt", { chips: number(chips[seat]), debt: number(debts[seat]) })
                  : afterRace && change[seat] !== 0 && signed(change[seat])}
              </small>
              <b>{balance((early ? worthBefore : worthOf)(view, seat))}</b>
            </p>
          </li>
        );
      })}
    </ol>
  );
}
