// During a race night's betting, the big screen shows where the chips go and how long is left.
import { small } from "../../core/device.ts";
import { number, t } from "../../core/language/i18n.ts";
import { Heading } from "../../play/betting/Betting.tsx";
import { ChipStack, Paddock, TALLEST_STACK } from "../../play/betting/Paddock.tsx";
import { CloseBetsButton } from "../../play/betting/Players.tsx";
import { Limits, Pays } from "../../play/betting/terms.tsx";
import { Invitation } from "../../play/joining/Invitation.tsx";
import { useTable } from "../../play/table/context.ts";
import type { GuestTotals } from "../../wire.d.ts";
import { billing, useSecondsLeft } from "../tags.tsx";

const LAST_CALL = 10;

function Countdown({ deadline }: { deadline: number }) {
  const left = useSecondsLeft(deadline);
  return (
    <p class={left > LAST_CALL ? "night-clock" : "night-clock last-call"} role="timer">
      <small>{t("guests.closes")}</small>
      <b>{Math.floor(left / 60)}:{String(left % 60).padStart(2, "0")}</b>
    </p>
  );
}

function Votes({ votes }: { votes: number[] }) {
  return (
    <ul class="night-votes" aria-label={t("bet.vote")}>
      {votes.map((count, at) => (
        <li key={at} style={{ "--share": `${100 * count / Math.max(1, ...votes)}%` }}>
          {t("lab.laps", { n: at + 1 })} <b>{t("guests.votes", { n: count })}</b>
        </li>
      ))}
    </ul>
  );
}

export function NightBetting({ guestTotals }: { guestTotals: GuestTotals }) {
  const { view, deadline, role } = useTable();
  const { name, sponsor } = billing(view);
  const { owners, sponsors } = view.game.night!;
  const backing = (horse: number) => {
    const staked = guestTotals.staked[horse];
    const height = Math.ceil(TALLEST_STACK * staked / Math.max(1, ...guestTotals.staked));
    return (
      <>
        {owners.some(Boolean) && (
          <small class="horse-owner clipped">
            {owners[horse] && t("result.owner", { owner: owners[horse] })}
          </small>
        )}
        <small class="horse-sponsor clipped">{sponsors[horse]}</small>
        {staked > 0 && (
          <span class="guest-stake">
            <ChipStack height={height} colour="#d62f2f" />
            <span>
              <b>{number(staked)}</b>
              <small>{t("guests.backers", { n: guestTotals.backers[horse] })}</small>
            </span>
          </span>
        )}
      </>
    );
  };
  return (
    <div class={`betting onlooker night-betting ${view.evening.finale ? "finale" : ""}`}>
      <div class="betting-scroll">
        <div class="ring">
          <Heading prompt={name || t("bet.open")} note={sponsor} />
          <Paddock backing={backing} />
          <div class="dawdlers">
            <p>{t("guests.bettors", { n: guestTotals.bettors, of: guestTotals.guests })}</p>
            <CloseBetsButton />
          </div>
        </div>
        <section class="paper slip stack" tabIndex={0} aria-label={t("bet.pays")}>
          {deadline !== null && role === "screen" && <Countdown deadline={deadline} />}
          <Pays />
          <Limits />
          <Votes votes={guestTotals.votes} />
          {!small.value && !view.evening.settings.locked && <Invitation passive />}
        </section>
      </div>
    </div>
  );
}
