// This shows offers of a deal one at a time, and the ready-made offer for a contested horse.
import { useEffect, useState } from "preact/hooks";
import { Hint } from "../../core/controls/Hint.tsx";
import { useSettling } from "../../core/controls/settle.ts";
import { list, t } from "../../core/language/i18n.ts";
import { say } from "../../core/language/phrases.ts";
import type { OfferView, Phrase, Request, Suggestion } from "../../wire.d.ts";
import { PlayerFace } from "../common/tags.tsx";
import { useLook } from "../table/asking.ts";
import { useTable } from "../table/context.ts";
import { namesOf } from "../table/names.ts";
import { horsesIn, Terms } from "./Terms.tsx";
import { vibrate } from "./turn.ts";

const MOST_HORSES_IN_A_SENTENCE = 2;

/** Returns the open offers that this device must answer, those that it made, and the others. */
export function useOffers() {
  const { view: { deals: { offers, choices } }, playing } = useTable();
  const asked = offers.filter(({ number }) =>
    playing.some((seat) => choices[seat].answer.includes(number))
  );
  const rest = offers.filter((offer) => !asked.includes(offer));
  const own = rest.filter(({ player }) => playing.includes(player));
  return { asked, own, others: rest.filter((offer) => !own.includes(offer)) };
}

/** Shows an offer, whose number must be the component's key. `more` counts those behind it. */
export function Offer({ offer, more = 0 }: { offer: OfferView; more?: number }) {
  const { view, playing, quip, act } = useTable();
  const asked = playing.find((seat) => view.deals.choices[seat].answer.includes(offer.number));
  const player = asked ?? offer.player;
  const settling = useSettling(player);
  // The bot's latest words may be its answer to somebody else's offer.
  const pitch = quip?.params.seat === offer.player ? quip.params.words as Phrase : undefined;
  // An answered offer stays up until the roll on screen is over, and must not take a second tap.
  const [answered, setAnswered] = useState<number | null>(null);
  useEffect(() => void (asked === undefined || vibrate([60, 40, 60])), []);
  const once = (command: Request) => ({
    "aria-disabled": answered === player,
    onClick: async () => {
      if (answered === player) return;
      setAnswered(player);
      if (!await act(command)) setAnswered(null);
    },
  });
  const answer = (accept: boolean) =>
    once({ type: "answer_offer", player, offer: offer.number, accept });
  return (
    <>
      <Hint topic="offer" when={asked !== undefined} />
      <div class={`offer ${settling}`}>
        <h2>
          <PlayerFace seat={offer.player} />
          <span>
            {t("deal.offers", { player: view.seats[offer.player].name })}
            {pitch?.key.includes(".offer.") && <small>{say(pitch)}</small>}
          </span>
        </h2>
        {horsesIn(offer.clauses).length > MOST_HORSES_IN_A_SENTENCE
          ? <Terms clauses={offer.clauses} />
          : <p>{say(offer.terms)}</p>}
        {asked === undefined
          ? (
            <div class="row">
              <small>{t("bet.waiting_for", { names: list(namesOf(view, offer.awaited)) })}</small>
              {playing.includes(player) && (
                <button type="button" {...once({ type: "withdraw_offer", player })}>
                  {t("deal.withdraw")}
                </button>
              )}
            </div>
          )
          : (
            <div class="row">
              <button type="button" class="primary" {...answer(true)}>
                <span class="clipped">
                  {playing.length > 1
                    ? t("deal.accept_as", { player: view.seats[asked].name })
                    : t("deal.accept")}
                </span>
              </button>
              <button type="button" {...answer(false)}>{t("deal.refuse")}</button>
            </div>
          )}
        {more > 0 && <small>{t("deal.more", { n: more })}</small>}
      </div>
    </>
  );
}

/** Returns the gate's next ready-made offer as a card, or null. Each horse's is suggested once. */
export function useFeaturedOffer() {
  const { view, playing, suggestions, openedAt } = useTable();
  const [done, setDone] = useState<number[]>([]);
  const atGate = view.evening.phase === "gate" && openedAt === null;
  useLook("deals", atGate && playing.length > 0);
  const deal = suggestions?.deals.find(({ featured, player, clauses }) =>
    featured && playing.includes(player) && !view.turn!.ready.includes(player) &&
    !done.includes(clauses[0].horse)
  );
  if (!atGate || !deal) return null;
  const { horse } = deal.clauses[0];
  return <Featured key={horse} deal={deal} onDone={() => setDone([...done, horse])} />;
}

function Featured({ deal, onDone }: { deal: Suggestion; onDone: () => void }) {
  const { view, playing, act } = useTable();
  const { player, clauses } = deal;
  const [name, partner] = namesOf(view, [player, deal.partner!]);
  const horse = view.evening.horses[clauses[0].horse];
  const shared = playing.length > 1;
  const send = () => {
    onDone();
    act({ type: "offer_deal", player, clauses });
  };
  return (
    <div class={`offer featured ${useSettling(player)}`}>
      <h2>
        <PlayerFace seat={deal.partner!} />
        {shared
          ? t("deal.contested_by", { player: name, partner, horse })
          : t("deal.contested", { player: partner, horse })}
      </h2>
      <p>{say(deal.terms)}</p>
      <div class="row">
        <button type="button" class="primary" onClick={send}>
          <span class="clipped">{t(shared ? "deal.send_as" : "deal.send", { player: name })}</span>
        </button>
        <button type="button" onClick={onDone}>{t("deal.not_now")}</button>
      </div>
    </div>
  );
}
