"""What a spur, a late ticket or a deal is worth to a player, in chips."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import ceil, exp, log, sqrt

from galoppo.odds.outlook import Prizes, squares_to_go, throw_worths, win_chances
from galoppo.rules import Clause, Evening, Spur, Ticket
from galoppo.rules.payout import returns
from galoppo.rules.spurs import SPURS, ways

Loyalty = Mapping[int, float]
"""By seat, how much a player values a chip that this seat wins. Their own counts 1."""

_USUAL_THROW = 7
# A spur moves about this share of a horse's prize, times the standard deviation of its winning.
_SPUR_SHARE = 0.16
# A horse with no hope of winning can still take a place.
_LEAST_DOUBT = 0.15


def prizes(evening: Evening, loyalty: Loyalty) -> Prizes:
    """By horse, what each of its three places is worth to somebody with this loyalty."""
    worth = [[0.0] * 3 for _ in evening.horses]
    for bet in evening.book.receipts:
        for place, chips in enumerate(returns(evening, bet.stake)):
            worth[bet.horse][place] += chips * loyalty.get(bet.player, 0)
    for ticket in evening.book.tickets:
        worth[ticket.horse][0] += ticket.pays * loyalty.get(ticket.player, 0)
    return worth


def spur_gains(evening: Evening, loyalty: Loyalty) -> dict[Spur, float]:
    """What spurring and reining the throw that is up would each add to a plain throw."""
    assert evening.race
    dice = evening.race.dice
    worths = throw_worths(evening.board, evening.race, prizes(evening, loyalty))

    def mean(spur: Spur | None) -> float:
        totals = ways(dice, spur)
        return sum(worths[total] * count for total, count in totals.items()) / sum(totals.values())

    return {spur: mean(spur) - mean(None) for spur in SPURS}


def risk(evening: Evening, spur: Spur | None, *statuses: str) -> float:
    """The chance that the throw that is up leaves its horse with one of these statuses."""
    assert evening.race
    reach = evening.race.reach(evening.board, spur)
    return sum(to.ways for to in reach if to.status in statuses) / sum(to.ways for to in reach)


def ticket_return(evening: Evening, ticket: Ticket) -> float:
    """What one chip of the ticket's price brings back on average."""
    assert evening.race
    chance = win_chances(evening.board, evening.race)[ticket.horse]
    return chance * ticket.pays / evening.house.ticket_price


class DiceWorth:
    """Roughly values the throws still to come, by the spurs that can be spent on them.

    Everybody is expected to spend theirs on the horses that matter most to their own winnings.
    """

    def __init__(self, evening: Evening) -> None:
        assert evening.race
        self._evening, self._race = evening, evening.race
        self._wins = win_chances(evening.board, evening.race)
        self._pulls: dict[int, dict[int, float]] = {}
        self._dealt: dict[tuple[Clause, ...], Counter[int]] = {}
        self._throws = {horse: self._throws_of(horse) for horse in evening.race.order}

    def pulls(self, loyalty: Loyalty) -> dict[int, float]:
        """By running horse, what a typical spur on it gains. It is negative where a rein gains."""
        race, wins = self._race, self._wins
        at_stake = [(*row, 0)[min(3, len(race.finished))] for row in prizes(self._evening, loyalty)]
        # Once the race is won, the other places are taken as open to every runner.
        chances = {h: 1 / len(race.order) if race.finished else wins[h] for h in race.order}
        expected = sum(chance * at_stake[horse] for horse, chance in chances.items())
        pulls = {}
        for horse, chance in chances.items():
            otherwise = (expected - chance * at_stake[horse]) / max(0.01, 1 - chance)
            doubt = sqrt(max(0, chance * (1 - chance)))
            own = max(_LEAST_DOUBT, doubt) * at_stake[horse]
            pulls[horse] = _SPUR_SHARE * (own - doubt * otherwise)
        return pulls

    def own_pulls(self, player: int) -> dict[int, float]:
        if player not in self._pulls:
            self._pulls[player] = self.pulls({player: 1})
        return self._pulls[player]

    def better_throws(self, player: int, loyalty: Loyalty, gain: float) -> float:
        """How many of the player's later throws are likely to make a spur gain more than this."""
        later = {horse: throws[player] for horse, throws in self._throws.items()}
        later[self._race.horse] = max(0, later[self._race.horse] - 1)
        pulls = self.pulls(loyalty).items()
        return sum(later[horse] * exp(-gain / abs(pull)) for horse, pull in pulls if pull)

    def deal_worth(self, player: int, clauses: Sequence[Clause]) -> float:
        """What the deal would add to the player's winnings."""
        dealt = {}
        for horse in {clause.horse for clause in clauses}.intersection(self._throws):
            own = tuple(clause for clause in clauses if clause.horse == horse)
            if own not in self._dealt:  # Many deals have a part in common.
                self._dealt[own] = self._throws_of(horse, own)
            dealt[horse] = self._dealt[own]
        touched = {seat for h in dealt for seat in (*self._throws[h], *dealt[h])}
        pulls, after = self.own_pulls(player), self._throws | dealt

        def effect(seat: int, throws: dict[int, Counter[int]]) -> float:
            return sum(pulls[horse] * push for horse, push in self._pushes(seat, throws))

        return sum(effect(seat, after) - effect(seat, self._throws) for seat in sorted(touched))

    def _throws_of(self, horse: int, clauses: tuple[Clause, ...] | None = None) -> Counter[int]:
        """By seat, how many of the horse's throws it holds, now or under these clauses."""
        evening, held = self._evening, Counter[int]()
        right = evening.rights.horses[horse]
        right = right if clauses is None else replace(right, clauses=clauses)
        to_go = squares_to_go(evening.board, self._race, horse)
        for _ in range(min(20, ceil(to_go / _USUAL_THROW))):
            held.update(right.holders(first_to_tap=False))
            right = right.used()
        return held

    def _pushes(self, seat: int, throws: dict[int, Counter[int]]) -> Iterator[tuple[int, float]]:
        """Yield the horses on which the seat will spend spurs, and how hard: below 0 it reins."""
        left, pulls = self._evening.spurs_left(seat), self.own_pulls(seat)
        for horse in sorted(pulls, key=lambda horse: -abs(pulls[horse])):
            if pulls[horse] and (spent := min(left, throws[horse][seat])):
                left -= spent
                # With more throws than spurs, it can wait for the best of them.
                push = spent * (1 + log(throws[horse][seat] / spent) / 2)
                yield horse, push if pulls[horse] > 0 else -push
