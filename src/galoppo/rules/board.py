"""The circuit, and what a throw does on it (rules 1.1, 1.2, 3.4 to 3.6)."""

from dataclasses import dataclass
from typing import Literal

from .names import clean_name
from .refusal import Refusal, require_whole

FEWEST_SQUARES, MOST_SQUARES = 8, 500
LONGEST_BOARD_NAME = 100
LAPS = (1, 2, 3)

Status = Literal["running", "hedge", "water", "lamed", "finished"]
"""Where a move leaves a horse. At a `hedge` it owes a turn; in `water` it rolls one die next."""

WAYS: dict[int, dict[int, int]] = {
    1: dict.fromkeys(range(1, 7), 1),
    2: {total: 6 - abs(total - 7) for total in range(2, 13)},
}
"""For one die and for two: in how many ways each total can be thrown."""


def dice_for(status: Status) -> int:
    """How many dice a horse throws on its next turn; 0 if it has no throw to make."""
    return {"running": 2, "water": 1}.get(status, 0)


@dataclass(frozen=True)
class Board:
    """A closed circuit. Square 0 is start and finish. The obstacle lists are kept sorted."""

    squares: int
    hedges: tuple[int, ...] = ()
    water: tuple[int, ...] = ()
    poles: tuple[int, ...] = ()
    name: str = ""

    def __post_init__(self) -> None:
        require_whole(self.squares, FEWEST_SQUARES, MOST_SQUARES, "board_size")
        taken: set[int] = set()
        for kind in ("hedges", "water", "poles"):
            for square in getattr(self, kind):
                if square == 0:
                    raise Refusal("obstacle_on_start", key=kind)
                require_whole(square, 1, self.squares - 1, "obstacle_off_board", key=kind)
                if square in taken:
                    raise Refusal("obstacle_twice", key=kind, square=square)
                taken.add(square)
            object.__setattr__(self, kind, tuple(sorted(getattr(self, kind))))
        name = clean_name(self.name, LONGEST_BOARD_NAME) if self.name.strip() else ""
        object.__setattr__(self, "name", name)

    def landing(self, distance: int, laps: int) -> Status:
        """What becomes of a horse that ends its move `distance` squares from the gate."""
        if distance >= laps * self.squares:
            return "finished"
        square = distance % self.squares
        if square in self.poles:
            return "lamed"
        if square in self.hedges:
            return "hedge"
        return "water" if square in self.water else "running"
