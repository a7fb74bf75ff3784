// A slip holds one player's current bet, receipts, vote, Schedina and Torneo entry.
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Segments } from "../../core/controls/fields.tsx";
import { Hint } from "../../core/controls/Hint.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { useSettling } from "../../core/controls/settle.ts";
import { number, t } from "../../core/language/i18n.ts";
import type { View } from "../../wire.d.ts";
import { HorseTag, PlayerFace } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { type Bettor, useSeatedBettor } from "./bettor.ts";
import { SchedinaDialog } from "./Schedina.tsx";
import { Stake } from "./Stake.tsx";
import { Limits, payoutsOf, Pays } from "./terms.tsx";
import { AwaitedTeams, TorneoDialog } from "./Torneo.tsx";

export function returns(view: View, stake: number): string {
  return `→ ${payoutsOf(view, stake).map((sum) => number(sum)).join(" / ")}`;
}

export function Vote({ seat }: { seat?: number }) {
  const { view, act } = useTable();
  const { book, laps, choices } = view.betting;
  const minutes = (laps: number) => t("bet.minutes", { n: view.evening.minutes[laps - 1] });
  return (
    <div class="vote">
      <p>
        <strong>{t("bet.vote_stands", { n: laps })}</strong> ({minutes(laps)})
        {book.votes.map(({ player, laps }) => (
          <span key={player} class="ballot">
            <PlayerFace seat={player} />
            <span class="unseen">{view.seats[player].name}</span>
            {laps}
          </span>
        ))}
      </p>
      {seat !== undefined && (
        <Segments
          label={t("bet.vote")}
          options={choices[seat].laps}
          value={book.votes.find((vote) => vote.player === seat)?.laps}
          onChange={(laps) => act({ type: "vote", player: seat, laps })}
          show={(option) => t("lab.laps", { n: option })}
        />
      )}
    </div>
  );
}

type ReceiptsProps = { bettor: Bettor; large: boolean; onWithdraw: (horse: number) => void };

function Receipts({ bettor: { bets: receipts }, large, onWithdraw }: ReceiptsProps) {
  const { view } = useTable();
  const settling = useSettling(receipts.length);
  return (
    <ul class={`own-receipts ${settling}`} aria-label={t("bet.receipts")} aria-live="polite">
      {receipts.map(({ horse, stake }) => (
        <li key={horse}>
          <HorseTag horse={horse} />
          <span>
            <b>{number(stake)}</b> {!large && returns(view, stake)}
          </span>
          <button
            type="button"
            class="bare"
            aria-label={t("bet.withdraw", { horse: view.evening.horses[horse] })}
            onClick={() => onWithdraw(horse)}
          >
            <Icon name="close" />
          </button>
          {large && <Pays chips={payoutsOf(view, stake)} />}
        </li>
      ))}
    </ul>
  );
}

function SideGames({ seat, hints }: { seat: number; hints: boolean }) {
  const { game, betting, tournament } = useTable().view;
  const [open, setOpen] = useState<"schedina" | "torneo">();
  const close = () => setOpen(undefined);
  const sealed = betting.book.schedine.some((slip) => slip.player === seat);
  const entered = tournament?.entries.some(({ shares, awaited }) =>
    !awaited.length && shares.some((share) => share.player === seat)
  );
  return (
    <>
      <div class="side-games">
        {game.schedina && (
          <button type="button" onClick={() => setOpen("schedina")}>
            <Icon name={sealed ? "check" : "slip"} />
            {t("schedina.title")}
          </button>
        )}
        {tournament && (
          <button type="button" onClick={() => setOpen("torneo")}>
            <Icon name={entered ? "check" : "cup"} />
            {t("torneo.title")}
          </button>
        )}
      </div>
      <AwaitedTeams seat={seat} />
      <Hint topic="schedina" when={hints && game.schedina && !sealed} />
      <Hint topic="torneo" when={hints && tournament?.rounds.length === 0 && !entered} />
      {open === "schedina" && <SchedinaDialog seat={seat} onClose={close} />}
      {open === "torneo" && <TorneoDialog seat={seat} onClose={close} />}
    </>
  );
}

type Picking = { horse?: number; onPick: (horse?: number) => void };
type PaperProps = Picking & { bettor: Bettor; ready: boolean; children: ComponentChildren };

/** Shows the current bet and the receipts, above whatever else this bettor may do. */
export function SlipPaper({ bettor, ready, horse, onPick, children }: PaperProps) {
  const slip = useRef<HTMLElement>(null);
  const withdraw = async (from: number) => {
    if (!await bettor.act({ type: "withdraw_bet", player: bettor.player, horse: from })) return;
    // The pressed button disappears with its receipt, so the focus moves to where one bets again.
    const next = horse !== undefined ? ".chips button" : ready ? ".done" : "button.stall";
    slip.current?.closest(".betting")?.querySelector<HTMLElement>(next)?.focus();
  };
  return (
    <section ref={slip} class="paper slip stack">
      {horse !== undefined
        ? <Stake bettor={bettor} horse={horse} onBack={() => onPick()} />
        : ready
        ? <h2>{t(bettor.bets.length ? "bet.placed" : "bet.placed_none")}</h2>
        : (
          <>
            <h2 class="roomy-only">{t("bet.pays")}</h2>
            <Pays />
            <Limits />
          </>
        )}
      <Receipts bettor={bettor} large={ready && horse === undefined} onWithdraw={withdraw} />
      {children}
    </section>
  );
}

export function Slip({ seat, ...picking }: Picking & { seat: number }) {
  const { book } = useTable().view.betting;
  const bettor = useSeatedBettor(seat);
  const hasBet = bettor.bets.length > 0;
  return (
    <SlipPaper bettor={bettor} ready={book.ready.includes(seat)} {...picking}>
      <SideGames seat={seat} hints={hasBet} />
      <Vote seat={seat} />
      <Hint topic="vote" when={hasBet && !book.votes.some((vote) => vote.player === seat)} />
    </SlipPaper>
  );
}
