import { Hint } from "../../core/controls/Hint.tsx";
import { t } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import { TicketCounter } from "../palio/Counter.tsx";
import { SpurChoices } from "../palio/SpurChoices.tsx";
import { buyers } from "../table/tickets.ts";
import { useTable } from "../table/context.ts";
import { GateStatus } from "./Gate.tsx";
import { Offer, useFeaturedOffer, useOffers } from "./Offers.tsx";
import { Shout, ShoutAnswer, useShouters } from "./Passing.tsx";
import { RealDice } from "./RealDice.tsx";
import { ThrowHints, ThrowPad, ThrowWords } from "./Roll.tsx";
import { DealsInForce } from "./Terms.tsx";
import { Tools } from "./Tools.tsx";
import { useBuzzOnGo, useFocusFrame, useTurn } from "./turn.ts";
import { Cheers, HorseHints, OwnHorses, WhoIsUp } from "./Watching.tsx";

/** Shows a phone's controls from the gate to the last roll, one large thing at a time. */
export function Controller() {
  const { view, role, playing, action, answer } = useTable();
  const { racing, throws, types, rollers, holder } = useTurn();
  const { asked, own } = useOffers();
  const featured = useFeaturedOffer();
  const shouters = useShouters();
  useBuzzOnGo();
  const rolling = playing.find((seat) => action?.kind !== "waiting" && seat === action?.player);
  const thrower = asked.length ? undefined : rolling ?? holder ?? rollers.at(0);
  const offer = asked.at(0) ?? own.at(0);
  const throwing = thrower !== undefined;
  // Under the race there is room for the tickets or for a card, but not for both.
  const crowded = role === "alone" && (offer || shouters.length > 0);
  const selling = buyers(view, playing).length > 0 && !(throwing || types || crowded);
  const card = offer
    ? <Offer key={offer.number} offer={offer} more={asked.length - 1} />
    : shouters.length
    ? (
      <Shout seats={shouters}>
        <Hint topic="shout" />
      </Shout>
    )
    : selling
    ? undefined
    : featured;
  const roomy = role === "phone" ? !offer : !card;
  return (
    <div class={`controller ${throwing ? "throwing" : ""}`} data-role={role}>
      <section aria-label={t("race.turn")} {...useFocusFrame()}>
        {role === "phone" && answer && (
          <p key={answer} class={answer.yes ? "answer yes" : "answer"}>{say(answer)}</p>
        )}
        {throwing
          ? (
            <>
              <ThrowHints seat={thrower} />
              <ShoutAnswer />
              {throws ? <ThrowPad seat={thrower} /> : <ThrowWords seat={thrower} />}
              {types && view.turn!.may_spur.includes(thrower) && <SpurChoices open={!action} />}
            </>
          )
          : (
            <>
              {racing ? <WhoIsUp /> : <Hint topic="gate" when={playing.length > 0 && roomy} />}
              <ShoutAnswer />
              {card ?? (
                <>
                  <Hint topic="tickets" when={selling} brief />
                  {racing && !selling && <HorseHints />}
                  <DealsInForce />
                  <OwnHorses />
                </>
              )}
              {racing && !types && !asked.length && !selling && <Cheers hinted={!card} />}
            </>
          )}
      </section>
      <Tools tickets={!selling} />
      {view.tickets && <TicketCounter hidden={!selling} />}
      {types && <RealDice />}
      {!racing && <GateStatus />}
    </div>
  );
}
