// This shows the bet on one horse: its stake, what it would pay, and the chips to add.
import { useState } from "preact/hooks";
import { Refusal } from "../../core/backend/refusal.ts";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { submitted } from "../../core/controls/fields.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { complain } from "../../core/controls/Notices.tsx";
import { useSettling } from "../../core/controls/settle.ts";
import { small } from "../../core/device.ts";
import { locale, number, t } from "../../core/language/i18n.ts";
import { Chip } from "../../graphics/art/Chip.tsx";
import { HorseTag } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import type { Bettor } from "./bettor.ts";
import { smallestChip } from "./Paddock.tsx";
import { Limits, payoutsOf, Pays } from "./terms.tsx";

const CHIPS = [1, 5, 10, 25];
/** The chips are black, red, blue and green, in this order. */
const TONES = [3, 0, 1, 2];

type OtherProps = {
  horse: number;
  room: number;
  bet: (stake: number) => Promise<boolean>;
  onClose: () => void;
};

function OtherStake({ horse, room, bet, onClose }: OtherProps) {
  const { view } = useTable();
  const [text, setText] = useState("");
  const whole = /^\s*-?\d{1,12}\s*$/.test(text);
  const place = async (stake: number) => await bet(stake) && onClose();
  const unreadable = () =>
    complain(
      new Refusal(room ? "stake_range" : "stake_whole", { value: text, low: 1, high: room }),
    );
  return (
    <Dialog title={t("bet.on", { horse: view.evening.horses[horse] })} onClose={onClose}>
      <form
        class="inline-form"
        onSubmit={submitted(() => whole ? place(Number(text)) : unreadable())}
      >
        <input
          autofocus
          inputMode="numeric"
          autocomplete="off"
          aria-label={t("bet.stake")}
          placeholder={t("bet.stake")}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="primary">{t("bet.place")}</button>
      </form>
      <Pays chips={whole && Number(text) > 0 ? payoutsOf(view, Number(text)) : undefined} />
      {room > 0 && (
        <button type="button" onClick={() => place(room)}>{t("bet.all", { n: room })}</button>
      )}
    </Dialog>
  );
}

export function Stake(
  { bettor, horse, onBack }: { bettor: Bettor; horse: number; onBack: () => void },
) {
  const { view } = useTable();
  const { player, act } = bettor;
  const [typing, setTyping] = useState(false);
  const [pending, setPending] = useState(0);
  // On a phone the chips appear where the horses were, so a double tap would land on one.
  const settling = useSettling(player);
  const placed = bettor.bets.find((bet) => bet.horse === horse);
  const staked = placed?.stake ?? 0;
  const room = bettor.room[horse];
  // A chip that cannot be played still answers a tap, with the table's reason for refusing it.
  const bet = async (stake: number) => {
    setPending((sum) => sum + stake);
    const taken = await act({ type: "bet", player, horse, stake });
    setPending((sum) => sum - stake);
    return taken;
  };
  return (
    <div class={`bet-stake ${small.value ? settling : ""}`}>
      <div class="stake-head">
        <button type="button" class="bare" aria-label={t("bet.back")} onClick={onBack}>
          <Icon name="back" />
        </button>
        <h2>
          <HorseTag horse={horse} />
        </h2>
        <strong key={staked} class="staked">
          <Chip />
          <span class="unseen">{t("bet.stake")}</span>
          {number(staked)}
        </strong>
      </div>
      <Pays chips={placed?.returns} />
      <div
        class="chips"
        role="group"
        aria-label={t("bet.on", { horse: view.evening.horses[horse] })}
      >
        {CHIPS.map((chip) => chip * smallestChip(view)).map((stake, tone) => (
          <button
            key={stake}
            type="button"
            class="bare"
            aria-disabled={stake > room}
            onClick={() => bet(stake)}
          >
            <Chip tone={TONES[tone]} />
            <span>{stake.toLocaleString(locale(), { notation: "compact" })}</span>
          </button>
        ))}
      </div>
      <div class="stake-foot">
        <div role="status">
          {pending > 0 && <strong class="pending">{t("bet.pending", { n: pending })}</strong>}
        </div>
        <Limits rooms={bettor.room} horse={horse} />
        <button type="button" class="bare" onClick={() => setTyping(true)}>{t("bet.other")}</button>
      </div>
      {typing && (
        <OtherStake
          horse={horse}
          room={room}
          bet={bet}
          onClose={() => setTyping(false)}
        />
      )}
    </div>
  );
}
