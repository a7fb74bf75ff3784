"""What a bot sees, and the class to extend to write one."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from galoppo import rules
from galoppo.odds.outlook import win_chances
from galoppo.rules.rights import Offer
from galoppo.rules.tournament import Entry

from .judgement import spur_gains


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

    @property
    def tickets(self) -> tuple[rules.Ticket, ...]:
        """The late tickets that this seat can buy now."""
        return rules.ticket_choices(self.evening, self.player)

    @property
    def win_chances(self) -> tuple[float, ...]:
        """By horse, its chance to win the race that is on, if no more spurs are spent."""
        race = self.evening.race
        return win_chances(self.evening.board, race) if race else ()

    @property
    def spur_gains(self) -> dict[rules.Spur, float]:
        """What spurring or reining the throw that is up would gain this seat, in chips."""
        return spur_gains(self.evening, {self.player: 1})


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

    def spur(self, seat: Seat) -> rules.Spur | None:
        """How to spend a spur on its own throw, or `None`. Asked only when it has one left."""
        return None

    def ticket(self, seat: Seat) -> rules.Ticket | None:
        """One of `seat.tickets` to buy, or `None`. Asked after each round, if there are any."""
        return None


def spur_of(bot: Bot, evening: rules.Evening, player: int) -> rules.Spur | None:
    """The spur that a bot spends on the throw that is up. It spends none on a full podium."""
    is_open = evening.race and len(evening.race.finished) < 3
    return (
        bot.spur(Seat(evening, player)) if is_open and rules.spur_choices(evening, player) else None
    )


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
