"""Adding evenings up. Only whole numbers and fractions, so the order of adding cannot matter."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from math import sqrt
from statistics import NormalDist

from galoppo.rules import Evening, payouts
from galoppo.rules.betting import stake_room

from .evening import Played

CONFIDENCE = 0.95


@dataclass(frozen=True, slots=True)
class Rate:
    """A share of the evenings, with its 95% confidence interval."""

    share: float
    low: float
    high: float

    @classmethod
    def of(cls, count: Fraction | int, evenings: int) -> "Rate":
        """Wilson's interval. An evening may count in part, which only makes it cautious."""
        z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)
        share, pull = float(count / evenings), z * z / evenings
        centre = (share + pull / 2) / (1 + pull)
        reach = sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull)
        return cls(share, min(share, max(0, centre - reach)), max(share, min(1, centre + reach)))


@dataclass(frozen=True, slots=True)
class Standing:
    """How one strategy fared, all its seats together. Worth is one seat's chips minus debt."""

    bot: str
    seats: int
    wins: Rate
    mean_worth: float
    median_worth: int


@dataclass(frozen=True, slots=True)
class Summary:
    """The strategies, best first, and how close the evenings were.

    `lead_changed`: the last race gave the evening to somebody who was not leading.
    `in_reach`: of the players behind, those whom one winning bet in the last race would bring
    level with the leader. `last_won`: the poorest player before that race won the evening.
    `sat_out`: somebody had no chips as a race's betting opened.
    """

    evenings: int
    standings: tuple[Standing, ...]
    lead_changed: Rate
    in_reach: Rate
    last_won: Rate
    sat_out: Rate
    deals: float
    tournaments: float


@dataclass(slots=True)
class Tally:
    wins: dict[str, Fraction] = field(default_factory=dict)
    worths: dict[str, Counter[int]] = field(default_factory=dict)
    counts: Counter[str] = field(default_factory=Counter)
    in_reach: Fraction = Fraction()

    @property
    def evenings(self) -> int:
        return self.counts["evenings"]

    def record(self, played: Played) -> None:
        ledger, before = played.end.ledger, played.openings[-1].ledger.worth
        winners = [seat for seat, place in enumerate(ledger.places) if place == 1]
        for seat, (bot, worth) in enumerate(zip(played.bots, ledger.worth, strict=True)):
            self._credit(bot, Fraction(seat in winners, len(winners)), Counter([worth]))
        best_start = max(before[seat] for seat in winners)
        self.in_reach += _in_reach(played.openings[-1])
        self.counts.update(
            evenings=1,
            lead_changed=int(best_start < max(before)),
            last_won=int(best_start == min(before) < max(before)),
            sat_out=int(any(0 in opening.ledger.chips for opening in played.openings)),
            deals=played.deals,
            tournaments=played.tournaments,
        )

    def add(self, other: "Tally") -> None:
        for bot, wins in other.wins.items():
            self._credit(bot, wins, other.worths[bot])
        self.counts.update(other.counts)
        self.in_reach += other.in_reach

    def _credit(self, bot: str, wins: Fraction, worths: Counter[int]) -> None:
        self.wins[bot] = self.wins.get(bot, Fraction()) + wins
        self.worths.setdefault(bot, Counter()).update(worths)

    def summary(self) -> Summary:
        evenings, standings = self.evenings, []
        for bot, wins in self.wins.items():
            worths = sorted(self.worths[bot].elements())
            mean, median = sum(worths) / len(worths), worths[(len(worths) - 1) // 2]
            seats = len(worths) // evenings
            standings.append(Standing(bot, seats, Rate.of(wins, evenings), mean, median))
        return Summary(
            evenings,
            tuple(sorted(standings, key=lambda row: (-row.wins.share, row.bot))),
            lead_changed=Rate.of(self.counts["lead_changed"], evenings),
            in_reach=Rate.of(self.in_reach, evenings),
            last_won=Rate.of(self.counts["last_won"], evenings),
            sat_out=Rate.of(self.counts["sat_out"], evenings),
            deals=self.counts["deals"] / evenings,
            tournaments=self.counts["tournaments"] / evenings,
        )


def _in_reach(evening: Evening) -> Fraction:
    worth, gain = evening.ledger.worth, max(payouts(evening)) - 1
    gaps = {seat: max(worth) - mine for seat, mine in enumerate(worth) if mine < max(worth)}
    near = sum(gap <= gain * max(stake_room(evening, seat)) for seat, gap in gaps.items())
    return Fraction(near, len(gaps)) if gaps else Fraction(1)
