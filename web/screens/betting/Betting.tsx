import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../art/Icon.tsx";
import { list, number, t } from "../../lib/i18n.ts";
import { useTable } from "../../table/context.ts";
import { namesOf } from "../../table/names.ts";
import { ConfirmButton } from "../../ui/Dialog.tsx";
import { News } from "../Banners.tsx";
import { Invitation } from "../Invitation.tsx";
import { CorrectButton } from "../race/Correct.tsx";
import { PlayerFace, usePresent } from "../tags.tsx";
import { Counter } from "./Counter.tsx";
import { Paddock } from "./Paddock.tsx";
import { OwnReceipts, Slip, Vote } from "./Slip.tsx";
import { TeamInvitations } from "./Torneo.tsx";

function Players({ active, onPick }: { active?: number; onPick: (seat: number) => void }) {
  const { view, room, playing } = useTable();
  const row = useRef<HTMLUListElement>(null);
  useEffect(() => {
    row.current?.querySelector("[aria-pressed=true]")?.scrollIntoView({
      block: "nearest",
      inline: "center",
    });
  }, [active]);
  return (
    <ul
      ref={row}
      class={playing.length === 1 ? "players roomy-only" : "players"}
      aria-label={t("bet.players")}
      tabIndex={0}
    >
      {usePresent().map((seat) => {
        const { name, bot } = view.seats[seat];
        const ready = view.betting.book.ready.includes(seat);
        const offline = room && !bot && !room.online.includes(seat);
        const card = (
          <>
            <PlayerFace seat={seat} />
            <span class="who">
              <strong class="clipped">{name}</strong>
              <small>{number(view.purse.chips[seat])}</small>
            </span>
            {ready
              ? <Icon name="check" />
              : offline
              ? <Icon name="offline" />
              : <span aria-hidden="true">…</span>}
            <span class="unseen">
              {t(ready ? "bet.is_ready" : offline ? "seat.offline" : "bet.thinking")}
            </span>
          </>
        );
        return (
          <li key={seat} class={ready ? "ready" : ""}>
            {playing.length > 1 && playing.includes(seat)
              ? (
                <button
                  type="button"
                  class="player"
                  aria-pressed={seat === active}
                  onClick={() => onPick(seat)}
                >
                  {card}
                </button>
              )
              : <div class="player">{card}</div>}
          </li>
        );
      })}
    </ul>
  );
}

function WaitingFor() {
  const { view, may, act } = useTable();
  const names = namesOf(
    view,
    usePresent().filter((seat) => !view.betting.book.ready.includes(seat)),
  );
  return (
    <div class="dawdlers">
      {names.length > 0 && <p role="status">{t("bet.waiting_for", { names: list(names) })}</p>}
      <CorrectButton />
      {may("close_bets") && (
        <ConfirmButton
          label={t("bet.close")}
          question={t("bet.close_sure")}
          onConfirm={() => act({ type: "close_bets" })}
        />
      )}
    </div>
  );
}

export function Betting() {
  const { view, playing } = useTable();
  const [picked, setPicked] = useState<number>();
  const [horse, setHorse] = useState<number>();
  // On a shared device the turn passes by itself to the next who is not ready.
  const unready = playing.filter((seat) => !view.betting.book.ready.includes(seat));
  const seat: number | undefined = playing.find((own) => own === picked) ?? unready[0] ??
    playing[0];
  const page = useRef<HTMLDivElement>(null);
  // Whoever gets the device starts from the top, at their own name and vote.
  useEffect(() => {
    page.current?.scrollTo(0, 0);
    if (document.activeElement !== document.body) return;
    page.current?.querySelector<HTMLElement>(".slip-head")?.focus({ preventScroll: true });
  }, [seat]);
  const turnTo = (next?: number) => {
    setPicked(next);
    setHorse(undefined);
  };
  return (
    <div class={seat === undefined ? "betting onlooker" : "betting"}>
      <Players active={seat} onPick={turnTo} />
      <div ref={page} class="betting-scroll">
        <div class="side">
          <TeamInvitations />
          <section class="paper slip stack">
            {seat === undefined
              ? (
                <>
                  <Vote />
                  <Invitation />
                </>
              )
              : <Slip key={seat} seat={seat} />}
          </section>
        </div>
        <Paddock seat={seat} picked={horse} onPick={setHorse} />
        {seat !== undefined && <OwnReceipts seat={seat} />}
        <WaitingFor />
      </div>
      {seat !== undefined && (
        <Counter
          key={seat}
          seat={seat}
          horse={horse}
          onReady={() => turnTo()}
        />
      )}
      <News />
    </div>
  );
}
