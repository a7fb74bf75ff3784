import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { clock } from "../../core/clock.ts";
import { stillness } from "../../core/device.ts";
import { number, t } from "../../core/language/i18n.ts";
import { range } from "../../core/range.ts";
import { Chip } from "../../graphics/art/Chip.tsx";
import { Horse } from "../../graphics/art/Horse.tsx";
import { Bank, Cup } from "../../graphics/art/Trophies.tsx";
import { PlayerFace } from "../common/tags.tsx";
import { useTable } from "../table/context.ts";
import { balance, crowding, moodOf, type PayingBeat, settlement } from "../table/figures.ts";
import type { BeatProps } from "./moments.ts";

/** The share of the beat in which chips land. */
const COUNTING = 0.4;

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

/** Shows chips flying from the bank to this component. More chips make a longer stream. */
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
  const { spent, paid, net } = settlement(view, seat, beat.kind as PayingBeat);
  const marked = view.result!.schedine.find(({ schedina }) => schedina.player === seat);
  const told = moment > 0 && spent + paid > 0;
  const mood = told ? moodOf(net) : undefined;
  const figures = { chips: number(spent), paid: number(paid) };
  const bets = !spent ? "ceremony.no_bet" : told && paid ? "ceremony.paid" : "ceremony.staked";
  return (
    <li class={`card ${mood ?? ""}`}>
      <PlayerFace seat={seat} mood={mood} />
      <strong class="clipped">{view.seats[seat].name}</strong>
      <b>
        {told && (net > 0 ? <Counter to={net} seconds={beat.seconds * COUNTING} /> : balance(net))}
      </b>
      <small class="clipped">
        {beat.kind === "bets" && t(bets, figures)}
        {beat.kind === "pool" && t("ceremony.points", { n: marked!.points })}
      </small>
      {told && net > 0 && <FlyingChips chips={net} />}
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
