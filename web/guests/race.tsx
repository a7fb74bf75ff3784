// These components add the guests' stakes and throws to the race.
import { number, t } from "../core/language/i18n.ts";
import { range } from "../core/range.ts";
import type { Backer } from "../graphics/timeline/picture.ts";
import { HorseTag } from "../play/common/tags.tsx";
import { castOf, momentOf } from "../play/race/moment.ts";
import { Course } from "../play/race/RaceScreen.tsx";
import { type Table, useTable } from "../play/table/context.ts";
import { guestName } from "../play/table/names.ts";
import type { GuestLine } from "../wire.d.ts";
import { billing, useSecondsLeft } from "./tags.tsx";

const FAVOURITES = 3;

/** Returns the guest who is offered the coming roll, or the roll that is on screen. */
export function offeredTo({ view, thrower, hurried }: Table): GuestLine | null {
  const current = view.evening.phase === "racing" && thrower?.turn === view.turn?.number;
  return current && !hurried && !view.turn!.decided ? thrower!.guest : null;
}

export const throwerOf = (table: Table) => table.thrower?.missed ? null : offeredTo(table);

/** Shows how long the thrower has before the bank rolls. */
export function ThrowSeconds() {
  const { view, thrower, action } = useTable();
  const left = useSecondsLeft(thrower!.until);
  if (action || view.evening.settings.paused) return null;
  return (
    <b class="throw-seconds" role="timer" aria-label={t("guests.seconds", { n: left })}>{left}</b>
  );
}

function Favourites() {
  const { view, guestTotals, role } = useTable();
  const { staked = [], backers = [] } = guestTotals ?? {};
  const backed = range(staked.length).filter((horse) => staked[horse]);
  const { name, sponsor } = billing(view);
  return (
    <section class="gate shrinking">
      {view.evening.finale && (
        <p class="gate-grand">{t("show.grand", { n: view.game.house.finale! })}</p>
      )}
      <h2 class="clipped">{name || t("race.gate")}</h2>
      {role !== "alone" && (
        <>
          <ul>
            {backed.sort((a, b) => staked[b] - staked[a]).slice(0, FAVOURITES).map((horse) => (
              <li key={horse}>
                <strong>
                  <HorseTag horse={horse} />
                </strong>
                <span class="rivals">
                  <b>{t("ceremony.chips", { chips: number(staked[horse]), n: staked[horse] })}</b>
                  {t("guests.backers", { n: backers[horse] })}
                </span>
              </li>
            ))}
          </ul>
          {sponsor && <p>{sponsor}</p>}
        </>
      )}
    </section>
  );
}

/**
 * On a race night each horse carries the guests' total stake, and the thrower is the only player.
 */
export function GuestCourse() {
  const table = useTable();
  const [cast, moment, guest] = [castOf(table.view), momentOf(table), throwerOf(table)];
  if (table.view.game.night) {
    cast.seats = guest ? [{ name: guestName(guest), face: guest.face, bot: null }] : [];
    moment.throwers = guest ? [0] : [];
    cast.backers = cast.horses.map((_, horse): Backer[] => {
      const { staked = [], backers = [] } = table.guestTotals ?? {};
      const name = t("guests.backers", { n: backers[horse] });
      return staked[horse] ? [{ name, look: { face: "guests" }, stake: staked[horse] }] : [];
    });
  }
  const badge = guest && <ThrowSeconds />;
  return <Course cast={cast} moment={moment} gate={<Favourites />} badge={badge} />;
}
