import { Hint } from "../../core/controls/Hint.tsx";
import { t } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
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
  const { role, playing, action, answer } = useTable();
  const { racing, throws, types, rollers, holder } = useTurn();
  const { asked, own } = useOffers();
  const featured = useFeaturedOffer();
  const shouters = useShouters();
  useBuzzOnGo();
  const rolling = playing.find((seat) => action?.kind !== "waiting" && seat === action?.player);
  const thrower = asked.length ? undefined : rolling ?? holder ?? rollers.at(0);
  const offer = asked.at(0) ?? own.at(0);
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
  const throwing = thrower !== undefined;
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
      <Tools />
      {types && <RealDice />}
      {!racing && <GateStatus />}
    </div>
  );
}
