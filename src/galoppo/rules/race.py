"""Where the horses stand, and whose turn it is (section 3)."""

from dataclasses import dataclass, replace

from .board import Board, Status, dice_for
from .ledger import put
from .spurs import Spur, ways


@dataclass(frozen=True, slots=True)
class Runner:
    """`distance` counts squares from the gate, laps included."""

    distance: int = 0
    status: Status = "running"


@dataclass(frozen=True, slots=True)
class Reach:
    """One total that the next throw can make, and what it would do."""

    total: int
    ways: int
    distance: int
    status: Status


@dataclass(frozen=True)
class Race:
    """A position. Horses are numbered from 0, and `runners` is indexed by horse.

    `order` holds the horses still running, leader first; `to_move` those of them that have
    not had their turn in this round.
    """

    laps: int
    gate: tuple[int, ...]
    runners: tuple[Runner, ...]
    order: tuple[int, ...]
    to_move: tuple[int, ...]
    round: int = 1
    rolls: int = 0
    finished: tuple[int, ...] = ()
    lamed: tuple[int, ...] = ()

    @classmethod
    def at_gate(cls, laps: int, gate: tuple[int, ...]) -> "Race":
        return cls(laps, gate, (Runner(),) * len(gate), gate, gate)

    @property
    def horse(self) -> int:
        """The horse whose turn it is."""
        return self.to_move[0]

    @property
    def dice(self) -> int:
        return dice_for(self.runners[self.horse].status)

    @property
    def as_it_stands(self) -> "Outcome":
        """The outcome if every running horse came home in its present place."""
        return Outcome(self.finished + self.order, self.lamed)

    def reach(self, board: Board, spur: Spur | None = None) -> tuple[Reach, ...]:
        """Every total that the throw that is up can make, plain or with a spur."""
        start = self.runners[self.horse].distance
        return tuple(
            Reach(total, count, start + total, board.landing(start + total, self.laps))
            for total, count in ways(self.dice, spur).items()
        )

    def moved(self, horse: int, distance: int, status: Status) -> "Race":
        runners, order = self.runners, [other for other in self.order if other != horse]
        if status not in ("finished", "lamed"):
            # Behind every horse that is level with it: they got there first (rule 3.3).
            order.insert(sum([runners[other].distance >= distance for other in order]), horse)
        return replace(
            self,
            runners=put(runners, horse, Runner(distance, status)),
            order=tuple(order),
            to_move=self.to_move[1:],
            rolls=self.rolls + 1,
            finished=(*self.finished, horse) if status == "finished" else self.finished,
            lamed=(*self.lamed, horse) if status == "lamed" else self.lamed,
        )


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a race ended. A horse in neither list finished behind all of `finished`."""

    finished: tuple[int, ...]
    lamed: tuple[int, ...]

    @property
    def podium(self) -> tuple[int, ...]:
        return self.finished[:3]

    def rank(self, horse: int) -> tuple[int, int]:
        """Lower is better: finishers in order, then the lamed, last to fall first (6.4, 6.6)."""
        if horse in self.finished:
            return 0, self.finished.index(horse)
        if horse in self.lamed:
            return 2, -self.lamed.index(horse)
        return 1, 0
