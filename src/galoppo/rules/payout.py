"""After a race: the bets, then the schedine, then the tournament (5, 6.4, 6.5, 7.3, 7.5)."""

from . import events as e
from .draft import Draft
from .race import Outcome
from .schedina import POOL_MULTIPLIER
from .seating import change_over
from .tournament import pair_off


def settle(draft: Draft, outcome: Outcome) -> None:
    draft.emit(e.RaceEnded(outcome.finished, outcome.lamed))
    _pay_bets(draft, outcome)
    _pay_schedine(draft, outcome)
    _play_duels(draft, outcome)
    change_over(draft)


def _pay_bets(draft: Draft, outcome: Outcome) -> None:
    for horse, multiplier in zip(outcome.podium, draft.evening.house.payouts, strict=False):
        for receipt in draft.evening.book.receipts:
            if receipt.horse == horse:
                draft.pay(receipt.player, receipt.stake * multiplier, "winnings", horse)


def _pay_schedine(draft: Draft, outcome: Outcome) -> None:
    house = draft.evening.house
    points = {slip.player: slip.points(outcome) for slip in draft.evening.book.schedine}
    best = max(points.values(), default=None)
    if best is None or best < (house.schedina_min_points or 0):
        return
    winners = sorted(player for player in points if points[player] == best)
    pool = POOL_MULTIPLIER * house.schedina_price * len(points)
    for player in winners:
        draft.pay(player, pool // len(winners), "pool")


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
