import { Hint } from "../../core/controls/Hint.tsx";
import { t } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import { TicketCounter } from "../palio/Counter.tsx";
import { SpurChoices } from "../palio/SpurChoices.tsx";
import { buyers, isTicketTime } from "../table/tickets.ts";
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
  const table = useTable();
  const { view, role, playing, action, answer } = table;
  const { racing, throws, types, rollers, holder } = useTurn();
  const { asked, own } = useOffers();
  const featured = useFeaturedOffer();
  const shouters = useShouters();
  useBuzzOnGo();
  const rolling = playing.find((seat) => action?.kind !== "waiting" && seat === action?.player);
  const thrower = asked.length ? undefined : rolling ?? holder ?? rollers.at(0);
  const offer = asked.at(0) ?? own.at(0);
  const throwing = thrower !== undefined;
  // An offer takes the tickets' place, except while the dice wait for the buyers.
  const crowded = offer && !isTicketTime(table);
  const selling = buyers(view, playing).length > 0 && !(throwing || types || crowded);
  const card = offer
    ? <Offer key={offer.number} offer={offer} more={asked.length - 1} />
    : shouters.length
    ? (
      <Shout seats={shouters}>
        <Hint topic="shout" />
      </Shout>
    )
    : featured;
  const roomy = role === "phone" ? !offer : !card;
  return (
    <div
      class={`controller ${throwing ? "throwing" : selling ? "selling" : ""}`}
      data-role={role}
      data-palio={racing && Boolean(view.spurs || view.tickets)}
    >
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
          : selling
          ? (
            <>
              {shouters.length ? <Shout seats={shouters} /> : <Hint topic="tickets" brief />}
              <WhoIsUp />
            </>
          )
          : (
            <>
              {racing ? <WhoIsUp /> : <Hint topic="gate" when={playing.length > 0 && roomy} />}
              <ShoutAnswer />
              {card ?? (
                <>
                  {racing && <HorseHints />}
                  <DealsInForce />
                  <OwnHorses />
                </>
              )}
              {racing && !types && !asked.length && <Cheers hinted={!card} />}
            </>
          )}
      </section>
      {view.tickets && <TicketCounter hidden={!selling} />}
      <Tools tickets={!selling} />
      {types && <RealDice />}
      {!racing && <GateStatus />}
    </div>
  );
}
