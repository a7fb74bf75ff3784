import { useState } from "preact/hooks";
import { Dialog } from "../../core/controls/Dialog.tsx";
import { Segments } from "../../core/controls/fields.tsx";
import { Hint } from "../../core/controls/Hint.tsx";
import { Icon } from "../../core/controls/Icon.tsx";
import { useSettling } from "../../core/controls/settle.ts";
import { number, t } from "../../core/language/i18n.ts";
import { Face } from "../../graphics/art/Face.tsx";
import { Heading, useBettingStep } from "../../play/betting/Betting.tsx";
import type { Bettor } from "../../play/betting/bettor.ts";
import { Paddock } from "../../play/betting/Paddock.tsx";
import { SchedinaForm } from "../../play/betting/Schedina.tsx";
import { SlipPaper } from "../../play/betting/Slip.tsx";
import { useTable } from "../../play/table/context.ts";
import type { GuestSlip } from "../../wire.d.ts";
import { billing } from "../tags.tsx";

function Extras({ slip, bettor }: { slip: GuestSlip; bettor: Bettor }) {
  const { view: { game }, guestTotals } = useTable();
  const [filling, setFilling] = useState(false);
  const close = () => setFilling(false);
  return (
    <>
      {game.night && guestTotals && (
        <div class="vote">
          <p>{t("bet.vote")}</p>
          <Segments
            label={t("bet.vote")}
            options={guestTotals.votes.map((_, at) => at + 1)}
            value={slip.laps ?? undefined}
            onChange={(laps) => bettor.act({ type: "vote", player: bettor.player, laps })}
            show={(n) => t("lab.laps", { n })}
          />
        </div>
      )}
      {game.schedina && (
        <div class="side-games">
          <button type="button" onClick={() => setFilling(true)}>
            <Icon name={slip.schedina ? "check" : "slip"} />
            {t("schedina.title")}
          </button>
        </div>
      )}
      {filling && (
        <Dialog title={t("schedina.of", { player: slip.line.name })} kind="private" onClose={close}>
          <SchedinaForm bettor={bettor} onClose={close} />
        </Dialog>
      )}
    </>
  );
}

/** Shows the betting for this device's own slip, or for one that a steward is betting for. */
export function GuestBetting({ slip }: { slip: GuestSlip }) {
  const { view, actInGrandstand: act } = useTable();
  const { line, bets, chips, debt } = slip;
  const bettor = { ...slip, player: line.guest, act };
  const [horse, setHorse] = useState<number>();
  // Nobody waits for a guest, so being done only changes what this phone shows.
  const [done, setDone] = useState(bets.length > 0);
  const finished = done && bets.length > 0;
  const step = horse !== undefined ? "staking" : finished ? "finished" : "choosing";
  const page = useBettingStep(line.guest, step);
  const settling = useSettling(finished);
  const pick = (horse?: number) => {
    setHorse(horse);
    setDone(false);
  };
  const toggle = () => {
    setHorse(undefined);
    setDone(!finished);
  };
  const backing = (horse: number) =>
    bets.filter((bet) => bet.horse === horse).map(({ stake }) => (
      <span key={horse} class="backer own">
        <Face face={line.face} mood="happy" />
        <b>{number(stake)}</b>
      </span>
    ));
  const { name, sponsor } = billing(view);
  return (
    <div class={`betting ${step} ${view.evening.finale ? "finale" : ""}`}>
      <div ref={page} class="betting-scroll">
        <div class="ring">
          <Heading
            prompt={t("bet.pick_horse", { player: line.name })}
            note={[name, sponsor].filter(Boolean).join(" · ")}
          />
          <Paddock picked={horse} onPick={pick} backing={backing} />
        </div>
        <SlipPaper bettor={bettor} ready={finished} horse={horse} onPick={pick}>
          {step !== "staking" && <Extras slip={slip} bettor={bettor} />}
        </SlipPaper>
      </div>
      <section class="paper counter" aria-label={line.name}>
        <div class="counter-notes">
          <Hint topic="loan" when={debt > 0} />
        </div>
        <div class={`counter-foot ${settling}`}>
          <Face face={line.face} mood={finished ? "happy" : undefined} />
          <p>
            <small class="clipped">{line.name}</small>
            <strong class="purse">{t("bet.chips", { n: chips })}</strong>
            {debt > 0 && <small class="loss">{t("bet.debt", { n: debt })}</small>}
          </p>
          {bets.length > 0 && (
            <button type="button" class={finished ? "done" : "primary done"} onClick={toggle}>
              {t(finished ? "bet.not_ready" : "guests.done")}
            </button>
          )}
        </div>
      </section>
    </div>
  );
}
