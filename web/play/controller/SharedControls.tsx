import { Hint } from "../../core/controls/Hint.tsx";
import { t } from "../../core/language/i18n.ts";
import { SpurChoices } from "../palio/SpurChoices.tsx";
import { buyers } from "../table/tickets.ts";
import { useTable } from "../table/context.ts";
import { GateStatus } from "./Gate.tsx";
import { Offer, useFeaturedOffer, useOffers } from "./Offers.tsx";
import { Shout, ShoutAnswer, useShouters } from "./Passing.tsx";
import { RealDice } from "./RealDice.tsx";
import { RollButtons, ThrowHints } from "./Roll.tsx";
import { Tools } from "./Tools.tsx";
import { useBuzzOnGo, useFocusFrame, useTurn } from "./turn.ts";
import { HorseHints } from "./Watching.tsx";

/**
 * Shows a large screen's controls from the gate to the last roll: a bar, with one card above it.
 */
export function SharedControls() {
  const { view, playing } = useTable();
  const { racing, throws, types, rollers } = useTurn();
  const { asked, own, others } = useOffers();
  const featured = useFeaturedOffer();
  const shouters = useShouters();
  useBuzzOnGo();
  const [offer, ...more] = [...asked, ...own, ...others];
  const seated = playing.length > 0;
  return (
    <section
      class={seated || types ? "shared-controls full" : "shared-controls"}
      aria-label={t("race.turn")}
      {...useFocusFrame()}
    >
      <div class={racing ? "raised" : "raised at-gate"}>
        {racing
          ? shouters.length ? <Hint topic="shout" /> : <HorseHints />
          : <Hint topic="gate" when={seated && !offer && !featured} />}
        <Hint topic="tickets" brief when={buyers(view, playing).length > 0} />
        <ThrowHints seat={rollers.at(0)} />
        <ShoutAnswer />
        {offer
          ? <Offer key={offer.number} offer={offer} more={more.length} />
          : !shouters.length && featured}
        {!racing && <Tools />}
      </div>
      {shouters.length > 0 && <Shout seats={shouters} />}
      {racing ? <Tools tickets /> : <GateStatus />}
      {racing && seated && view.spurs && <SpurChoices open={rollers.length > 0} />}
      {throws && seated && <RollButtons />}
      {types && <RealDice />}
    </section>
  );
}
