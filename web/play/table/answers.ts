// An answer is the yes or no that a player gets to an offer, a shout for the dice or a ticket.
import type { Phrase, PublicEvent, View } from "../../wire.d.ts";
import { buyers } from "./tickets.ts";

export type Answer = Phrase & { yes: boolean };

/**
 * Returns the answer that `event` gives these seats. `before` is the view before all of `events`.
 */
export function answerIn(
  event: PublicEvent,
  events: PublicEvent[],
  before: View,
  seats: number[],
): Answer | null {
  const own = (seat: number | null) => seat !== null && seats.includes(seat);
  const name = (seat: number) => before.seats[seat]?.name ?? "";
  const yes = (key: string, params = {}) => ({ key, params, yes: true });
  const no = (key: string, params = {}) => ({ key, params, yes: false });
  const shouted = () => before.turn?.callers.some(own);
  switch (event.type) {
    case "deal_struck": {
      const asked = before.deals.offers.find(({ number }) => number === event.offer)?.awaited ?? [];
      const parties = [event.player, ...asked, ...event.clauses.map(({ player }) => player)];
      if (parties.some(own)) return yes("answer.deal");
      const moved = event.clauses.some(({ horse }) => horse === before.turn?.horse);
      return shouted() && moved ? no("answer.dealt_away") : null;
    }
    case "offer_ended": {
      const made = events.flatMap((other) => other.type === "offered" ? [other.offer] : []);
      const offer = [...before.deals.offers, ...made].find(({ number }) => number === event.offer);
      if (!offer || !own(offer.player) || event.why === "withdrawn") return null;
      return event.why === "refused"
        ? no("answer.refused", { player: name(event.player!) })
        : no("answer.lapsed");
    }
    case "handed_over": {
      const player = name(event.player);
      if (own(event.to)) return yes("answer.given", { player });
      return shouted() ? no("answer.given_away", { player, to: name(event.to) }) : null;
    }
    case "dice_kept":
      return shouted() ? no("answer.kept", { player: name(event.player) }) : null;
    case "rolled":
      return shouted() && event.turn === before.turn!.number && !own(event.player)
        ? no("answer.rolled")
        : null;
    case "ticket_sold": {
      const params = { horse: before.evening.horses[event.horse], n: event.pays };
      return own(event.player) ? yes("answer.ticket", params) : null;
    }
    case "sale_closed":
      return buyers(before, seats).length ? no("news.sale_closed") : null;
    default:
      return null;
  }
}
