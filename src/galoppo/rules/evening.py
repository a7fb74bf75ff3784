"""The whole state of a game. It is immutable and holds no history."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from .board import LAPS, Board
from .events import TicketSold
from .house import CLASSIC, HouseRules
from .ledger import Ledger
from .race import Outcome, Race
from .refusal import require_whole
from .rights import Rights
from .schedina import Schedina
from .tournament import Tournament

MOST_PLAYERS = 12
MOST_NAMES = 20
"""In one evening, counting those who have left."""
FEWEST_HORSES, MOST_HORSES = 3, 16
NIGHT_FIELD = 8
PROPOSED_FIELD = 6
"""The app proposes at least this many horses, so that half of them miss the podium."""

Phase = Literal["gathering", "betting", "gate", "racing", "paid", "ended"]


def usual_field(players: int) -> int:
    """How many horses run unless the table says otherwise (rule 1.4)."""
    return max(4, players + 1)


def require_field(horses: int) -> None:
    require_whole(horses, FEWEST_HORSES, MOST_HORSES, "horse_count")


@dataclass(frozen=True, slots=True)
class Player:
    """`staying` differs from `present` when a join or a leave waits for the race to be paid."""

    name: str
    present: bool = True
    staying: bool = True


@dataclass(frozen=True, slots=True)
class Receipt:
    """All that one player has on one horse."""

    player: int
    horse: int
    stake: int


@dataclass(frozen=True, slots=True)
class Ballot:
    player: int
    laps: int


@dataclass(frozen=True)
class Book:
    """One race's votes, bets, schedine and late tickets, in the order sold.

    `spurred` names a seat once for each spur that it has spent.
    """

    votes: tuple[Ballot, ...] = ()
    receipts: tuple[Receipt, ...] = ()
    schedine: tuple[Schedina, ...] = ()
    ready: tuple[int, ...] = ()
    tickets: tuple[TicketSold, ...] = ()
    sale_closed: bool = False
    spurred: tuple[int, ...] = ()

    @property
    def laps(self) -> int:
        """Most votes wins, and the shortest length wins a tie (rule 2.1)."""
        cast = [ballot.laps for ballot in self.votes]
        return max(LAPS, key=cast.count)

    def stakes(self, player: int) -> dict[int, int]:
        return {
            receipt.horse: receipt.stake for receipt in self.receipts if receipt.player == player
        }

    def schedina(self, player: int) -> Schedina | None:
        for schedina in self.schedine:
            if schedina.player == player:
                return schedina
        return None


@dataclass(frozen=True)
class Evening:
    """Players and horses are known by their index in `players` and `horses`.

    `number` is the current race, from 1; `races` is how many have been agreed. `finale` says
    that the current race is a Gran Premio. A race `night` has guests and no players (rule 9.3).
    With `results_only` the race is run on a real board, and its rolls are not told (rule 10.7).
    """

    board: Board
    house: HouseRules = CLASSIC
    sells_schedine: bool = True
    players: tuple[Player, ...] = ()
    horses: tuple[str, ...] = ()
    phase: Phase = "gathering"
    number: int = 0
    races: int = 0
    ledger: Ledger = Ledger()
    book: Book = Book()
    race: Race | None = None
    rights: Rights = Rights()
    tournament: Tournament | None = None
    outcome: Outcome | None = None
    finale: bool = False
    night: bool = False
    results_only: bool = field(default=False, compare=False)

    def __repr__(self) -> str:
        """The phase, the chips and the position, leader first; `*` marks the horse that is up."""
        chips = ", ".join(f"{name} {chips}" for name, chips in self.balances.items())
        parts = f"race {self.number}/{self.races} {self.phase}", chips, ", ".join(self._position())
        return f"<Evening {' | '.join(filter(None, parts))}>"

    def _position(self) -> Iterator[str]:
        ending, race = self.outcome or self.race, self.race
        if ending is None or race is None:
            return
        for place, horse in enumerate(ending.finished, 1):
            yield f"{self.horses[horse]} #{place}"
        for horse in () if self.outcome else race.order:
            runner, up = race.runners[horse], "*" if race.to_move[:1] == (horse,) else ""
            held = "" if runner.status == "running" else f" {runner.status}"
            yield f"{up}{self.horses[horse]} {runner.distance}{held}"
        for horse in ending.lamed:
            yield f"{self.horses[horse]} lamed"

    @property
    def present(self) -> tuple[int, ...]:
        return tuple([seat for seat, player in enumerate(self.players) if player.present])

    @property
    def balances(self) -> dict[str, int]:
        """Chips in hand, by name."""
        return {player.name: self.ledger.chips[seat] for seat, player in enumerate(self.players)}

    @property
    def everyone_ready(self) -> bool:
        return self.phase == "betting" and 0 < len(self.book.ready) == len(self.present)

    @property
    def has_races_left(self) -> bool:
        """The evening outlasts its agreed races until a tournament has its champion (1.5)."""
        return self.number < self.races or bool(self.tournament and self.tournament.still_in)

    @property
    def finale_ahead(self) -> bool:
        """Whether a later race will be a Gran Premio: the last agreed one is (section 8)."""
        return self.house.finale is not None and self.number < self.races

    @property
    def finale_next(self) -> bool:
        return self.finale_ahead and self.number + 1 == self.races

    def holders(self, horse: int) -> tuple[int, ...]:
        """Who holds this horse's next roll; empty for the bank."""
        handed_to = self.rights.handed_to
        if handed_to is not None and self.race and self.race.to_move[:1] == (horse,):
            return (handed_to,)
        return self.rights.horses[horse].holders(self.house.dice_right == "first")

    @property
    def rollers(self) -> tuple[int, ...]:
        """Who may throw the roll that is up: its holders and, once overdue, any backer (4.2)."""
        if self.phase != "racing" or self.race is None:
            return ()
        holders = self.holders(self.race.horse)
        if not self.rights.overdue:
            return holders
        return tuple(dict.fromkeys(holders + self.rights.horses[self.race.horse].backers))

    def spurs_left(self, player: int) -> int:
        """How many spurs the player may still spend in this race."""
        if not self.players[player].present:
            return 0
        return (self.house.spurs or 0) - self.book.spurred.count(player)

    def seen_by(self, seats: Collection[int]) -> "Evening":
        """The evening without what these seats may not know: others' sealed schedine (7.4)."""
        if self.phase != "betting" or not self.book.schedine:
            return self
        schedine = [s if s.player in seats else Schedina(s.player) for s in self.book.schedine]
        return replace(self, book=replace(self.book, schedine=tuple(schedine)))
