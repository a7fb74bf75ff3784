import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../core/controls/Icon.tsx";
import { t } from "../../core/language/i18n.ts";
import { Grandstand } from "../../graphics/art/Grandstand.tsx";
import { News } from "../joining/Banners.tsx";
import { Invitation } from "../joining/Invitation.tsx";
import { useTable } from "../table/context.ts";
import { Counter } from "./Counter.tsx";
import { Paddock } from "./Paddock.tsx";
import { Players, WaitingFor } from "./Players.tsx";
import { Slip, Vote } from "./Slip.tsx";
import { Limits, Pays } from "./terms.tsx";

export function Heading({ prompt, note }: { prompt: string; note?: string }) {
  const { evening, game } = useTable().view;
  return (
    <header class="skyline">
      <Grandstand />
      {evening.finale && (
        <p class="gran-premio">
          <Icon name="cup" />
          <strong>{t("bet.finale")}</strong>
          <span>{t("bet.finale_pays", { n: game.house.finale! })}</span>
        </p>
      )}
      <h2 class="clipped">{prompt}</h2>
      {note && <p class="sponsor clipped">{note}</p>}
    </header>
  );
}

/** A screen that has no seat shows this beside the horses. */
function Noticeboard() {
  return (
    <section class="paper slip stack">
      <h2>{t("bet.pays")}</h2>
      <Pays />
      <Limits />
      <Vote />
      <Invitation passive />
    </section>
  );
}

/** At each step of the betting, scrolls to the top and gives a lost focus to the horses. */
export function useBettingStep(bettor: number | undefined, step: string) {
  const page = useRef<HTMLDivElement>(null);
  const opened = useRef(false);
  useLayoutEffect(() => {
    const find = (selector: string) => page.current!.querySelector<HTMLElement>(selector);
    page.current!.scrollTo(0, 0);
    find(".stall[aria-pressed=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
    if (opened.current && document.activeElement === document.body) find("button.stall")?.focus();
    opened.current = true;
  }, [bettor, step]);
  return page;
}

export function Betting() {
  const { view, playing } = useTable();
  const [picked, setPicked] = useState<number>();
  const [horse, setHorse] = useState<number>();
  const { ready } = view.betting.book;
  // On a shared device the turn passes by itself to the next player who is not ready.
  const seat: number | undefined = playing.find((own) => own === picked) ??
    playing.find((own) => !ready.includes(own)) ?? playing[0];
  const step = seat === undefined
    ? "onlooker"
    : horse !== undefined
    ? "staking"
    : ready.includes(seat)
    ? "finished"
    : "choosing";
  const page = useBettingStep(seat, step);
  const prompt = seat === undefined || step === "finished"
    ? t("bet.open")
    : t("bet.pick_horse", { player: view.seats[seat].name });
  const turnTo = (next?: number) => {
    setPicked(next);
    setHorse(undefined);
  };
  return (
    <div class={`betting ${step} ${view.evening.finale ? "finale" : ""}`}>
      <div ref={page} class="betting-scroll">
        <div class="ring">
          <Heading prompt={prompt} />
          <Paddock seat={seat} picked={horse} onPick={seat === undefined ? undefined : setHorse} />
          <Players active={seat} onPick={turnTo} />
          <WaitingFor />
        </div>
        {seat === undefined
          ? <Noticeboard />
          : <Slip key={seat} seat={seat} horse={horse} onPick={setHorse} />}
      </div>
      {seat !== undefined && <Counter key={seat} seat={seat} onReady={() => turnTo()} />}
      <News />
    </div>
  );
}
