import { useEffect, useRef } from "preact/hooks";
import { ConfirmButton } from "../../core/controls/Dialog.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { list, number, owner, t } from "../../core/language/i18n.ts";
import { CorrectButton } from "../common/Correct.tsx";
import { PlayerFace, usePresent } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { namesOf } from "../table/names.ts";

export function Players({ active, onPick }: { active?: number; onPick: (seat: number) => void }) {
  const { view, room, playing } = useTable();
  const present = usePresent();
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
      class={`players ${playing.length > 1 ? "shared" : ""} ${present.length > 7 ? "many" : ""}`}
      aria-label={t("bet.players")}
      tabIndex={0}
    >
      {present.map((seat) => {
        const { name, bot } = view.seats[seat];
        const ready = view.betting.book.ready.includes(seat);
        const debt = view.purse.debts[seat];
        const offline = room && !bot && !room.online.includes(seat);
        const card = (
          <>
            <PlayerFace seat={seat} mood={ready ? "happy" : undefined} />
            <span class="who">
              <strong class="clipped">{name}</strong>
              <small>
                {number(view.purse.chips[seat])}
                {debt > 0 && ` · ${t("bet.debt", { n: debt })}`}
              </small>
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

export function WaitingFor() {
  const { view } = useTable();
  const late = namesOf(
    view,
    usePresent().filter((seat) => !view.betting.book.ready.includes(seat)),
  );
  // A phone's owner is mentioned only when nobody else is late.
  const names = late.length > 1 ? late.filter((name) => name !== owner.value) : late;
  return (
    <div class="dawdlers">
      {names.length > 0 && (
        <p class="clipped" role="status">
          {names.length > 3
            ? t("result.waiting_for_many", { n: names.length })
            : t("bet.waiting_for", { names: list(names), player: names[0] })}
        </p>
      )}
      <CorrectButton />
      <CloseBetsButton />
    </div>
  );
}

export function CloseBetsButton() {
  const { may, act } = useTable();
  if (!may("close_bets")) return null;
  const close = () => act({ type: "close_bets" });
  return <ConfirmButton label={t("bet.close")} question={t("bet.close_sure")} onConfirm={close} />;
}
