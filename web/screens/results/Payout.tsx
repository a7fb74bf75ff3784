import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Chip } from "../../art/Chip.tsx";
import { Horse } from "../../art/Horse.tsx";
import { clock } from "../../lib/clock.ts";
import { stillness } from "../../lib/device.ts";
import { number, signed, t } from "../../lib/i18n.ts";
import { range } from "../../lib/range.ts";
import { useTable } from "../../table/context.ts";
import { Fitted } from "../../ui/Fitted.tsx";
import type { Beat, View } from "../../wire.d.ts";
import { PlayerFace } from "../tags.tsx";
import { crowding, involved, REASON_PAID_IN, teamOf, total } from "./facts.ts";
import type { BeatProps } from "./moments.ts";
import { Bank, Cup } from "./Trophies.tsx";

type Kind = keyof typeof REASON_PAID_IN;

/** The share of the beat in which chips land. */
const COUNTING = 0.4;

/** Those who stand to be paid in this beat. */
export function claimants(view: View, { kind }: Beat): number[] {
  if (kind === "champion") return teamOf(view, view.tournament!.champion!);
  if (kind === "pool") return view.result!.schedine.map(({ schedina }) => schedina.player);
  return involved(view);
}

function Counter({ to, seconds }: { to: number; seconds: number }) {
  const [share, setShare] = useState(Number(stillness.value));
  useEffect(() => {
    if (share) return;
    const start = clock.now();
    const stop = clock.onFrame(() => {
      const passed = Math.min(1, (clock.now() - start) / seconds);
      setShare(passed);
      if (passed === 1) stop();
    });
    return stop;
  }, []);
  return <>+{number(Math.round(to * share))}</>;
}

/** Chips that fly from the bank to wherever this is placed. More chips make a longer stream. */
export function FlyingChips({ chips }: { chips: number }) {
  const target = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const here = target.current!;
    const to = here.getBoundingClientRect();
    const from = here.closest(".payout")!.querySelector(".bank, .cup")!.getBoundingClientRect();
    here.style.setProperty("--x", `${from.x + from.width / 2 - to.x}px`);
    here.style.setProperty("--y", `${from.y + from.height / 2 - to.y}px`);
  }, []);
  const count = Math.min(7, Math.ceil(Math.sqrt(chips) / 1.5));
  return (
    <span ref={target} class="flying-chips">
      {range(count).map((at) => (
        <i key={at} style={{ "--at": at, "--late": at / count * COUNTING }}>
          <Chip tone={at} />
        </i>
      ))}
    </span>
  );
}

function Claim({ seat, beat, moment }: BeatProps & { seat: number }) {
  const { view } = useTable();
  const won = moment ? total(view, seat, REASON_PAID_IN[beat.kind as Kind]) : 0;
  const staked = beat.kind === "bets" ? -total(view, seat, "stake") : 0;
  const marked = view.result!.schedine.find(({ schedina }) => schedina.player === seat);
  const idle = beat.kind === "bets" && !staked;
  const mood = !moment || idle ? undefined : won ? "happy" : "sad";
  return (
    <li class={`card ${mood ?? ""}`}>
      <PlayerFace seat={seat} mood={mood} />
      <Fitted text={view.seats[seat].name} />
      <b>
        {won ? <Counter to={won} seconds={beat.seconds * COUNTING} /> : mood && signed(-staked)}
      </b>
      <small>
        {beat.kind === "bets" &&
          (idle ? t("ceremony.no_bet") : t("ceremony.staked", { chips: number(staked) }))}
        {beat.kind === "pool" && t("ceremony.points", { n: marked!.points })}
      </small>
      {won > 0 && <FlyingChips chips={won} />}
    </li>
  );
}

/** The bank pays the bets, the schedina pool or the Torneo's prize. No balance is shown. */
export function Payout({ seats, beat, moment }: BeatProps & { seats: number[] }) {
  const { tournament } = useTable().view;
  return (
    <div class="payout">
      <div class={`payer ${crowding(seats.length)}`}>
        {beat.kind === "champion" && <Horse horse={tournament!.champion!} />}
        {beat.kind === "champion" ? <Cup /> : <Bank />}
      </div>
      <ul class={`claims ${crowding(seats.length)}`}>
        {seats.map((seat) => <Claim key={seat} seat={seat} beat={beat} moment={moment} />)}
      </ul>
    </div>
  );
}
