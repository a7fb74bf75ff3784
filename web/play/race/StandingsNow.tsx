// This shows the evening's standings if the race ended now. The cards slide as they change places.
import { signed, t } from "../../core/language/i18n.ts";
import { Hand } from "../../graphics/art/Owl.tsx";
import { PlayerFace, usePresent } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { balance } from "../table/figures.ts";

export function StandingsNow() {
  const { view, stakes } = useTable();
  const seats = usePresent();
  const standings = stakes?.standings;
  // At the gate the order is only a draw, and in the last race it would give the evening's winner
  // away. Then the standings are those from before the betting.
  const live = view.race!.rolls > 0 && view.evening.number < view.evening.races;
  if (!standings || seats.some((seat) => !standings[seat])) return <div class="standings-now" />;
  const worth = (seat: number) => standings[seat].worth - (live ? 0 : standings[seat].change);
  const ranked = [...seats].sort((a, b) => worth(b) - worth(a));
  return (
    <section class="standings-now" style={{ "--seats": seats.length }}>
      <h2>{t(live ? "show.if_now" : view.race!.rolls ? "show.before" : "show.standings")}</h2>
      <ol>
        {seats.map((seat) => {
          const { change, place } = standings[seat];
          const hand = stakes.hands[seat];
          const mood = !live || !change ? undefined : change > 0 ? "happy" : "sad";
          return (
            <li
              key={seat}
              class={live && place === 1 ? "first" : ""}
              style={{ "--place": ranked.indexOf(seat) }}
            >
              <div class="standing-card">
                <span class="standing-face">
                  <PlayerFace seat={seat} mood={mood} />
                  {hand && <Hand kind={hand} />}
                </span>
                <strong class="clipped">{view.seats[seat].name}</strong>
                <span class="standing-figures">
                  <b>{balance(worth(seat))}</b>
                  {mood && <span class={mood}>{signed(change)}</span>}
                </span>
              </div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
