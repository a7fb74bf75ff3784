"""Offers and deals over the dice (rules 4.3 to 4.7)."""

from . import commands as c
from . import events as e
from .draft import Draft
from .refusal import Refusal, require_whole
from .rights import Offer

MOST_CLAUSES = 32
MOST_CLAUSE_ROLLS = 999


def offer_deal(draft: Draft, command: c.OfferDeal) -> None:
    draft.require_phase("gate", "racing")
    draft.require_present(command.player)
    rights, race = draft.evening.rights, draft.evening.race
    assert race
    if any(offer.player == command.player for offer in rights.offers):
        raise Refusal("offer_open", player=draft.name(command.player))
    require_whole(len(command.clauses), 1, MOST_CLAUSES, "clause_count")
    given_away: set[int] = set()
    for clause in command.clauses:
        name = draft.horse(clause.horse)
        draft.require_present(clause.player)
        if clause.horse not in race.order:
            raise Refusal("horse_out", horse=name)
        if clause.horse in given_away:
            raise Refusal("rest_not_last", horse=name)
        if clause.rolls is None:
            given_away.add(clause.horse)
        else:
            require_whole(clause.rolls, 1, MOST_CLAUSE_ROLLS, "clause_rolls")
    offer = Offer(rights.offers_made + 1, command.player, tuple(command.clauses), (command.player,))
    draft.emit(e.Offered(offer))
    review_offers(draft)


def answer_offer(draft: Draft, command: c.AnswerOffer) -> None:
    draft.require_phase("gate", "racing")
    name, rights = draft.name(command.player), draft.evening.rights
    offer = next((offer for offer in rights.offers if offer.number == command.offer), None)
    if offer is None:
        raise Refusal("offer_gone")
    if command.player not in rights.parties(offer):
        raise Refusal("not_a_party", player=name)
    if not command.accept:
        draft.emit(e.OfferEnded(offer.number, "refused", command.player))
    elif command.player in offer.accepted:
        raise Refusal("already_accepted", player=name)
    else:
        draft.emit(e.OfferAccepted(offer.number, command.player))
        review_offers(draft)


def withdraw_offer(draft: Draft, command: c.WithdrawOffer) -> None:
    draft.require_phase("gate", "racing")
    draft.name(command.player)
    for offer in draft.evening.rights.offers:
        if offer.player == command.player:
            draft.emit(e.OfferEnded(offer.number, "withdrawn", command.player))
            return
    raise Refusal("offer_gone")


def review_offers(draft: Draft) -> None:
    """Bind what everyone has accepted, and drop offers for a horse that is out or dealt away.

    A roll can bind an offer too, when it uses up the clause of the last party awaited.
    """
    race = draft.evening.race
    assert race
    for offer in draft.evening.rights.offers:
        if offer not in draft.evening.rights.offers:
            continue
        if not offer.horses.issubset(race.order):
            draft.emit(e.OfferEnded(offer.number, "lapsed"))
        elif not draft.evening.rights.awaited(offer):
            draft.emit(e.DealStruck(offer.number, offer.player, offer.clauses))
            for rival in draft.evening.rights.offers:
                if rival.horses & offer.horses:
                    draft.emit(e.OfferEnded(rival.number, "lapsed"))
