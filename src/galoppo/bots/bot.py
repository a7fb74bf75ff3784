"""What a bot sees, and the class to extend to write one."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from galoppo import rules
from galoppo.rules.rights import Offer
from galoppo.rules.tournament import Entry


@dataclass(frozen=True, slots=True)
class Seat:
    """One player's view of the evening: others' sealed schedine are blank."""

    evening: rules.Evening
    player: int

    @classmethod
    def of(cls, evening: rules.Evening, player: int) -> "Seat":
        return cls(evening.seen_by((player,)), player)

    @property
    def chips(self) -> int:
        return self.evening.ledger.chips[self.player]

    @property
    def stakes(self) -> dict[int, int]:
        """This seat's bets, by horse."""
        return self.evening.book.stakes(self.player)

    @property
    def choices(self) -> rules.BettingChoices:
        return rules.betting_choices(self.evening, self.player)


class Bot:
    """A player that sits out and says no. Override what yours should do.

    Draw all chance from `self.rng`, so that a seed repeats an evening. It never rolls the dice.
    """

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def vote(self, seat: Seat) -> int | None:
        """How many laps, or `None` to abstain."""
        return None

    def entry(self, seat: Seat) -> int | None:
        """A horse to enter in the tournament, alone. Asked only when the seat may."""
        return None

    def schedina(self, seat: Seat) -> tuple[tuple[int, ...], tuple[int, ...]] | None:
        """Three horses for the podium and two to be lamed. Asked only when the seat may."""
        return None

    def bets(self, seat: Seat) -> dict[int, int]:
        """Stakes by horse."""
        return {}

    def joins_team(self, seat: Seat, entry: Entry) -> bool:
        return False

    def offer(self, seat: Seat) -> tuple[rules.Clause, ...]:
        """A deal to offer at the gate or as a round begins; empty for none."""
        return ()

    def accepts(self, seat: Seat, offer: Offer) -> bool:
        return False


def preparations(bot: Bot, evening: rules.Evening, player: int) -> Iterator[rules.Command]:
    """A bot's commands before a race, ending with `Ready`. Each answer sees the earlier ones."""
    seat = Seat.of(evening, player)
    if (laps := bot.vote(seat)) is not None:
        yield rules.Vote(player, laps)
    choices = seat.choices
    if choices.entries and choices.alone and (horse := bot.entry(seat)) is not None:
        yield (enter := rules.Enter(player, horse))
        seat = Seat(rules.play(seat.evening, enter), player)
        choices = seat.choices
    if choices.schedina and (picks := bot.schedina(seat)):
        yield (fill := rules.FillSchedina(player, *picks))
        seat = Seat(rules.play(seat.evening, fill), player)
    for horse, stake in bot.bets(seat).items():
        yield rules.Bet(player, horse, stake)
    yield rules.Ready(player)
