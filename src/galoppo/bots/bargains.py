"""Deals that are worth offering where there are spurs."""

from collections.abc import Collection, Iterator

from galoppo.rules import Clause, Evening
from galoppo.rules.rights import Offer

from .judgement import DiceWorth

# A deal that gains less than this share of a ticket's price is not worth interrupting a race for.
_WORTH_ASKING = 0.1
_HORSES_TRIED = 3


def best_deal(evening: Evening, player: int, among: Collection[int]) -> tuple[Clause, ...]:
    """The deal that gains the player most, of those that cost no party anything; empty if none.

    Its partner is one of the seats `among`, unless it is a claim on the bank's dice.
    """
    dice, own = DiceWorth(evening), sum(evening.book.stakes(player).values())
    least = _WORTH_ASKING * max(own, evening.house.ticket_price)
    worths = {deal: dice.deal_worth(player, deal) for deal in _deals(evening, dice, player, among)}
    for deal in sorted(worths, key=worths.__getitem__, reverse=True):
        parties = evening.rights.parties(Offer(0, player, deal, ()))
        if worths[deal] >= least and all(dice.deal_worth(seat, deal) >= 0 for seat in parties):
            return deal
    return ()


def _deals(
    evening: Evening, dice: DiceWorth, player: int, among: Collection[int]
) -> Iterator[tuple[Clause, ...]]:
    """Yield claims, shares and swaps for the free horses that matter most to the player."""
    rights, pulls = evening.rights, dice.own_pulls(player)
    offered = {horse for offer in rights.offers for horse in offer.horses}
    free = [h for h in pulls if h not in offered and not rights.horses[h].clauses]
    free.sort(key=lambda horse: -abs(pulls[horse]))
    for wanted in free[:_HORSES_TRIED]:
        mine, backers = Clause(wanted, player), rights.horses[wanted].backers
        if not backers:
            yield (mine,)
        for partner in backers:
            if partner != player and partner in among:
                yield Clause(wanted, partner, 2), mine
                for given in free:
                    if given != wanted and player in rights.horses[given].backers:
                        yield Clause(given, partner), mine
