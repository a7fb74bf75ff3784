"""Paying a race: bets and tickets, then schedine, then the tournament (5, 6.4, 6.5, 7.3, 10.3)."""

from collections.abc import Mapping, Sequence

from . import events as e
from .draft import Draft
from .evening import Evening
from .house import HouseRules
from .race import Outcome
from .schedina import POOL_MULTIPLIER
from .seating import change_over
from .tournament import pair_off


def payouts(evening: Evening) -> tuple[int, ...]:
    """What one chip on the first, second and third horse returns in the current race."""
    return evening.house.finale_payouts if evening.finale else evening.house.payouts


def returns(evening: Evening, stake: int) -> tuple[int, ...]:
    """What a stake returns if its horse comes first, second or third."""
    return tuple(stake * multiplier for multiplier in payouts(evening))


def expected_returns(evening: Evening, chances: Sequence[Sequence[float]]) -> tuple[int, ...]:
    """By seat, what its bets and tickets return on average, given each horse's chances by place."""
    expected = [0.0] * len(evening.players)
    for receipt in evening.book.receipts:
        places = zip(chances[receipt.horse], returns(evening, receipt.stake), strict=True)
        expected[receipt.player] += sum(chance * chips for chance, chips in places)
    for ticket in evening.book.tickets:
        expected[ticket.player] += chances[ticket.horse][0] * ticket.pays
    return tuple(map(round, expected))


def settle(draft: Draft, outcome: Outcome) -> None:
    draft.emit(e.RaceEnded(outcome.finished, outcome.lamed))
    pay_bets(draft, outcome)
    for ticket in winning_tickets(draft.evening):
        draft.pay(ticket.player, ticket.pays, "ticket_winnings", ticket.horse)
    _pay_schedine(draft, outcome)
    _play_duels(draft, outcome)
    change_over(draft)


def paid_as(evening: Evening, outcome: Outcome) -> Evening:
    """The evening as it would be paid if the race that is on ended with this outcome."""
    draft = Draft(evening)
    settle(draft, outcome)
    return draft.evening


def paid_as_it_stands(evening: Evening) -> Evening:
    """The evening as it would be paid if the race ended in its running order.

    Everything that is paid counts. With no race on, it is the evening itself.
    """
    if evening.race is None or evening.outcome:
        return evening
    return paid_as(evening, evening.race.as_it_stands)


def pay_bets(draft: Draft, outcome: Outcome) -> None:
    for place, horse in enumerate(outcome.podium):
        for receipt in draft.evening.book.receipts:
            if receipt.horse == horse:
                chips = returns(draft.evening, receipt.stake)[place]
                draft.pay(receipt.player, chips, "winnings", horse)


def winning_tickets(evening: Evening) -> tuple[e.TicketSold, ...]:
    """The tickets on the winner, once the race has ended."""
    winner = evening.outcome.podium[:1] if evening.outcome else ()
    return tuple(ticket for ticket in evening.book.tickets if ticket.horse in winner)


def schedina_pool(house: HouseRules, sold: int) -> int:
    return POOL_MULTIPLIER * house.schedina_price * sold


def pool_shares(house: HouseRules, points: Mapping[int, int]) -> dict[int, int]:
    """What each winner gets, from the points of everybody who bought a schedina."""
    best = max(points.values(), default=None)
    if best is None or best < (house.schedina_min_points or 0):
        return {}
    winners = sorted(player for player in points if points[player] == best)
    return dict.fromkeys(winners, schedina_pool(house, len(points)) // len(winners))


def _pay_schedine(draft: Draft, outcome: Outcome) -> None:
    points = {slip.player: slip.points(outcome) for slip in draft.evening.book.schedine}
    for player, chips in pool_shares(draft.evening.house, points).items():
        draft.pay(player, chips, "pool")


def _play_duels(draft: Draft, outcome: Outcome) -> None:
    tournament = draft.evening.tournament
    if tournament is None:
        return
    byes, duels = pair_off(tournament.still_in)
    through = byes + tuple(min(duel, key=outcome.rank) for duel in duels)
    draft.emit(e.TournamentRound(through))
    if len(through) == 1 and (entry := tournament.entry(through[0])):
        for share in entry.shares:
            draft.pay(share.player, tournament.prize(share.chips), "prize", entry.horse)
