// Under the thumb: chips to bet, the Schedina, the Torneo and Ready.
import { useState } from "preact/hooks";
import { Icon } from "../../art/Icon.tsx";
import { Refusal } from "../../backend/refusal.ts";
import { number, t } from "../../lib/i18n.ts";
import { useSettling } from "../../lib/settle.ts";
import { useTable } from "../../table/context.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { submitted } from "../../ui/fields.tsx";
import { complain, notify } from "../../ui/Notices.tsx";
import { HorseTag } from "../tags.tsx";
import { SchedinaDialog } from "./Schedina.tsx";
import { returns } from "./Slip.tsx";
import { TorneoDialog } from "./Torneo.tsx";

const CHIPS = [1, 5, 10, 25];

function OtherStake(
  { seat, horse, onClose }: { seat: number; horse: number; onClose: () => void },
) {
  const { view, act } = useTable();
  const [text, setText] = useState("");
  const room = view.betting.choices[seat].stake_room[horse];
  const whole = /^\s*-?\d{1,12}\s*$/.test(text);
  const bet = async (stake: number) =>
    await act({ type: "bet", player: seat, horse, stake }) && onClose();
  const unreadable = () =>
    complain(new Refusal("stake_range", { value: text, low: 1, high: room }));
  return (
    <Dialog title={t("bet.on", { horse: view.evening.horses[horse] })} onClose={onClose}>
      <form
        class="inline-form"
        onSubmit={submitted(() => whole ? bet(Number(text)) : unreadable())}
      >
        <input
          autofocus
          inputMode="numeric"
          aria-label={t("bet.stake")}
          placeholder={t("bet.stake")}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="primary">{t("bet.place")}</button>
      </form>
      <p>
        {whole && Number(text) > 0
          ? `${number(Number(text))} ${returns(view, Number(text))}`
          : t("bet.returns")}
      </p>
      {room > 0 && (
        <button type="button" onClick={() => bet(room)}>{t("bet.all", { n: room })}</button>
      )}
    </Dialog>
  );
}

export function Counter(
  { seat, horse, onReady }: { seat: number; horse?: number; onReady: () => void },
) {
  const { view, playing, act } = useTable();
  const [open, setOpen] = useState<"stake" | "schedina" | "torneo" | null>(null);
  const settling = useSettling(seat);
  const { book, choices } = view.betting;
  const ready = book.ready.includes(seat);
  const unit = 10 ** Math.max(0, Math.floor(Math.log10(view.game.house.starting_money)) - 2);
  const close = () => setOpen(null);
  // A chip that cannot be played still answers a tap, with the table's own reason.
  const bet = (stake: number) =>
    horse === undefined
      ? notify(t("bet.pick_horse"))
      : act({ type: "bet", player: seat, horse, stake });
  const toggle = async () =>
    await act({ type: "ready", player: seat, ready: !ready }) && !ready && onReady();
  const sealed = book.schedine.some((slip) => slip.player === seat);
  const entered = view.tournament?.entries.some((entry) =>
    entry.shares.some((share) => share.player === seat)
  );
  return (
    <section class={`paper counter ${settling}`} aria-label={t("bet.place")}>
      <div class="counter-head">
        {horse === undefined ? <strong>{t("bet.pick_horse")}</strong> : (
          <>
            <strong>
              <HorseTag horse={horse} />
            </strong>
            <span class="purse">{t("bet.left", { n: view.purse.chips[seat] })}</span>
            <button type="button" class="bare" onClick={() => setOpen("stake")}>
              {t("bet.other")}
            </button>
          </>
        )}
      </div>
      <div class="chips">
        {CHIPS.map((chip) => chip * unit).map((stake, at) => (
          <button
            key={stake}
            type="button"
            class="bare"
            aria-disabled={horse === undefined || stake > choices[seat].stake_room[horse]}
            onClick={() => bet(stake)}
          >
            <span class={`chip chip-${at}`}>
              {stake.toLocaleString("en", { notation: "compact" })}
            </span>{" "}
            <small>{returns(view, stake)}</small>
          </button>
        ))}
      </div>
      <div class="counter-foot">
        {view.game.schedina && (
          <button type="button" onClick={() => setOpen("schedina")}>
            <Icon name={sealed ? "check" : "slip"} />
            {t("schedina.title")}
          </button>
        )}
        {view.tournament && (
          <button type="button" onClick={() => setOpen("torneo")}>
            <Icon name={entered ? "check" : "cup"} />
            {t("torneo.title")}
          </button>
        )}
        <button type="button" class={ready ? "done" : "primary done"} onClick={toggle}>
          <span class="clipped">
            {ready
              ? t("bet.not_ready")
              : playing.length > 1
              ? t("bet.ready_as", { player: view.seats[seat].name })
              : t("bet.ready")}
          </span>
        </button>
      </div>
      {open === "stake" && horse !== undefined && (
        <OtherStake seat={seat} horse={horse} onClose={close} />
      )}
      {open === "schedina" && <SchedinaDialog seat={seat} onClose={close} />}
      {open === "torneo" && <TorneoDialog seat={seat} onClose={close} />}
    </section>
  );
}
