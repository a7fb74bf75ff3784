"""Ready-made deals: the game's two typical ones, and claims on the bank's dice."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from galoppo.bots.judgement import DiceWorth
from galoppo.rules import Clause, Evening, deal_choices
from galoppo.table.show.stakes import contested
from galoppo.table.words.phrases import Phrase
from galoppo.table.words.wording import terms

USUAL_ROLLS = 2
# The possible swaps are too many at a full table, so each kind of deal has this limit.
MOST_OF_A_KIND = 300

Kind = Literal["two", "swap", "claim"]
Clauses = tuple[Clause, ...]


@dataclass(frozen=True, slots=True)
class Suggestion:
    """An offer that `player` can make to `partner`. A claim has no partner.

    At most one of a player's is `featured`: the one to put forward unasked.
    """

    kind: Kind
    player: int
    partner: int | None
    clauses: Clauses
    terms: Phrase
    featured: bool = False


def share(player: int, partner: int, horse: int, rolls: int = USUAL_ROLLS) -> Clauses:
    """The partner rolls first, and the player for the rest of the race."""
    return Clause(horse, partner, rolls), Clause(horse, player)


def swap(player: int, partner: int, given: int, wanted: int) -> Clauses:
    return Clause(given, partner), Clause(wanted, player)


def claim(player: int, horse: int) -> Clauses:
    return (Clause(horse, player),)


def featured(evening: Evening, player: int, among: Collection[int]) -> Clauses:
    """Return a deal to share the player's most backed contested horse with another backer.

    The partner is its biggest backer `among` those seats, and the deal is empty if there is none. A
    horse that is already under offer is left out, and so is a share that would cost the player
    their best use of a spur.
    """
    rights, book = evening.rights, evening.book
    own, offered = book.stakes(player), {h for offer in rights.offers for h in offer.horses}
    horses = (horse for horse in contested(evening) if horse in own and horse not in offered)
    for horse in sorted(horses, key=lambda horse: -own[horse]):
        rivals = [r for r in book.receipts if r.horse == horse and r.player != player]
        if rivals := [rival for rival in rivals if rival.player in among]:
            deal = share(player, max(rivals, key=lambda rival: rival.stake).player, horse)
            if not evening.house.spurs or DiceWorth(evening).deal_worth(player, deal) >= 0:
                return deal
    return ()


def suggest(evening: Evening, seats: Sequence[int]) -> tuple[Suggestion, ...]:
    """Suggest deals for those of the seats that may make an offer now, leading horses first.

    Where there are spurs, the deals that gain a player most come first.
    """
    offerers = [seat for seat in seats if deal_choices(evening, seat).offer]
    if not offerers or evening.race is None:
        return ()
    order, present = evening.race.order, evening.present
    horses = {seat: [h for h in order if _has_interest(evening, seat, h)] for seat in present}
    most = max(1, MOST_OF_A_KIND // (len(offerers) * len(present)))

    best = {player: featured(evening, player, present) for player in offerers}

    def deals(player: int) -> Iterator[tuple[Kind, int | None, Clauses]]:
        for partner in present:
            if partner != player:
                own, theirs = horses[player], horses[partner]
                shared = [horse for horse in own if horse in theirs] or own + theirs
                shares = [share(player, partner, horse) for horse in shared[:most]]
                if (
                    best[player]
                    and best[player][0].player == partner
                    and best[player] not in shares
                ):
                    shares[-1] = best[player]
                yield from (("two", partner, clauses) for clauses in shares)
                pairs = ((given, wanted) for given in own for wanted in theirs if given != wanted)
                for pair in islice(pairs, most):
                    yield "swap", partner, swap(player, partner, *pair)
        yield from (("claim", None, claim(player, h)) for h in order if not evening.holders(h))

    suggestions = tuple(
        Suggestion(kind, player, partner, clauses, terms(evening, clauses), clauses == best[player])
        for player in offerers
        for kind, partner, clauses in deals(player)
    )
    if not evening.house.spurs:
        return suggestions
    dice = DiceWorth(evening)
    return tuple(sorted(suggestions, key=lambda it: -dice.deal_worth(it.player, it.clauses)))


def _has_interest(evening: Evening, seat: int, horse: int) -> bool:
    right = evening.rights.horses[horse]
    return seat in right.backers or any(clause.player == seat for clause in right.clauses)
