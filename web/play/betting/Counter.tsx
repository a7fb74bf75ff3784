// The counter is always in view, with whose turn it is, their chips, any question, and Ready.
import { useEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Hint } from "../../core/controls/Hint.tsx";
import { useSettling } from "../../core/controls/settle.ts";
import { t } from "../../core/language/i18n.ts";
import { PlayerFace } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { TeamInvitations } from "./Torneo.tsx";

export function Counter({ seat, onReady }: { seat: number; onReady: () => void }) {
  const { view, playing, act } = useTable();
  const [asking, setAsking] = useState(false);
  const done = useRef<HTMLButtonElement>(null);
  const { book, choices } = view.betting;
  const player = view.seats[seat].name;
  const debt = view.purse.debts[seat];
  const ready = book.ready.includes(seat);
  const settling = useSettling(ready);
  const hasBet = book.receipts.some((receipt) => receipt.player === seat);
  const couldBet = !ready && !hasBet && choices[seat].stake_room.some((room) => room > 0);
  const close = () => setAsking(false);
  const toggle = async () => {
    close();
    if (await act({ type: "ready", player: seat, ready: !ready }) && !ready) onReady();
  };
  // A bet that was still on its way when Ready was tapped makes the question needless.
  useEffect(() => void (asking && hasBet && toggle()), [asking, hasBet]);
  return (
    <section class="paper counter" aria-label={player}>
      <div class="counter-notes">
        <TeamInvitations onAnswer={() => done.current?.focus()} />
        <Hint topic="betting" when={couldBet} />
        <Hint topic="loan" when={debt > 0} />
        <Hint topic="finale" when={view.evening.finale} />
      </div>
      <div class={`counter-foot ${settling}`}>
        <PlayerFace seat={seat} mood={ready ? "happy" : undefined} />
        <p>
          <small class="clipped">{player}</small>
          <strong class="purse">{t("bet.chips", { n: view.purse.chips[seat] })}</strong>
          {debt > 0 && <small class="loss">{t("bet.debt", { n: debt })}</small>}
        </p>
        <button
          ref={done}
          type="button"
          class={ready || couldBet ? "done" : "primary done"}
          onClick={couldBet ? () => setAsking(true) : toggle}
        >
          {t(ready ? "bet.not_ready" : "bet.ready")}
          {playing.length > 1 && <span class="unseen">{player}</span>}
        </button>
      </div>
      {asking && (
        <Dialog title={t("bet.none_title")} onClose={close}>
          <p>{t("bet.none_sure", { player })}</p>
          <div class="row end">
            <button type="button" class="no-bet" onClick={toggle}>{t("bet.none_yes")}</button>
            <button type="button" class="primary" onClick={close}>{t("bet.none_no")}</button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
