import { Icon } from "../../art/Icon.tsx";
import { list, number, t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { namesOf } from "../../table/names.ts";
import { Segments } from "../../ui/fields.tsx";
import type { View } from "../../wire.d.ts";
import { HorseTag, PlayerTag } from "../tags.tsx";

/** `evening.payouts` is what one chip returns in this race, by place. */
export function returns({ evening }: View, stake: number): string {
  return `→ ${evening.payouts.map((multiplier) => number(stake * multiplier)).join(" / ")}`;
}

export function Vote({ seat }: { seat?: number }) {
  const { view, act } = useTable();
  const { book, laps, choices } = view.betting;
  const standing = t("bet.vote_stands", { n: laps, minutes: view.evening.minutes[laps - 1] });
  if (seat === undefined) {
    const ballots = book.votes.map((vote) => `${namesOf(view, [vote.player])} ${vote.laps}`);
    return (
      <div>
        <h2>{standing}</h2>
        <small>{ballots.length ? list(ballots) : t("bet.no_votes")}</small>
      </div>
    );
  }
  return (
    <div class="vote">
      <Segments
        label={t("bet.vote")}
        options={choices[seat].laps}
        value={book.votes.find((vote) => vote.player === seat)?.laps}
        onChange={(laps) => act({ type: "vote", player: seat, laps })}
        show={(option) => (
          <>
            {t("lab.laps", { n: option })}
            <small>{t("bet.minutes", { n: view.evening.minutes[option - 1] })}</small>
          </>
        )}
      />
      <small>
        {t("bet.vote")} {standing}
        {book.votes.length > 0 &&
          ` (${
            book.votes.map((vote) => `${view.seats[vote.player].name} ${vote.laps}`).join(", ")
          })`}
      </small>
    </div>
  );
}

/** One player's own page of the book: chips and vote. */
export function Slip({ seat }: { seat: number }) {
  const { view } = useTable();
  const debt = view.purse.debts[seat];
  return (
    <>
      <h2 class="slip-head" tabIndex={-1}>
        <PlayerTag seat={seat} />
        <span class="purse">
          {t("bet.chips", { n: view.purse.chips[seat] })}
          {debt > 0 && <small>{t("bet.debt", { n: debt })}</small>}
        </span>
      </h2>
      <Vote seat={seat} />
    </>
  );
}

export function OwnReceipts({ seat }: { seat: number }) {
  const { view, act } = useTable();
  const receipts = view.betting.book.receipts.filter((slip) => slip.player === seat);
  return (
    <ul class="paper own-receipts" aria-label={t("bet.receipts")} aria-live="polite">
      {receipts.map(({ horse, stake }) => (
        <li key={horse}>
          <HorseTag horse={horse} />
          <span>
            <b>{number(stake)}</b> {returns(view, stake)}
          </span>
          <button
            type="button"
            class="bare"
            aria-label={t("bet.withdraw", { horse: view.evening.horses[horse] })}
            onClick={() => act({ type: "withdraw_bet", player: seat, horse })}
          >
            <Icon name="close" />
          </button>
        </li>
      ))}
    </ul>
  );
}
