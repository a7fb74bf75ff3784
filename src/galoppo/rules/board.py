"""The circuit, the table of obstacles, and what a throw does (rules 1.1, 1.2, 3.4 to 3.6)."""

from dataclasses import dataclass
from typing import Literal

from .names import clean_name
from .refusal import Refusal, require_whole
from .spurs import ways

FEWEST_SQUARES, MOST_SQUARES = 8, 500
LONGEST_BOARD_NAME = 100
LAPS = (1, 2, 3)

USUAL_DICE = 2
WAYS = {dice: ways(dice) for dice in (1, USUAL_DICE)}
"""For one die and for two: in how many ways each total can be thrown."""

Status = Literal["running", "hedge", "water", "lamed", "finished"]
"""Where a move leaves a horse: running, finished, or with the status of an obstacle."""


@dataclass(frozen=True, slots=True)
class Obstacle:
    """A kind of obstacle, and its effect on a horse that ends its move there.

    `kind` names its texts and its drawing. `key` is its list of squares, in a `Board` and in a
    board file. The horse is left with `status`, and throws `dice` on its next turn: with 0 it
    loses that turn, or is out of the race if the status is "lamed". `colour` is for terminals.
    """

    kind: str
    key: str
    status: Status
    dice: int
    colour: str

    @property
    def lames(self) -> bool:
        return self.status == "lamed"

    @property
    def loses_turn(self) -> bool:
        return self.dice == 0 and not self.lames

    @property
    def severity(self) -> int:
        """Higher is worse. Where two obstacles must share one spot, the worse is shown."""
        return USUAL_DICE - self.dice + self.lames


OBSTACLES = (
    Obstacle("hedge", "hedges", "hedge", dice=0, colour="green"),
    Obstacle("water", "water", "water", dice=1, colour="blue"),
    Obstacle("pole", "poles", "lamed", dice=0, colour="red"),
)
"""Each also has a field in `Board`, and its status in `Status`."""

OBSTACLE_OF = {obstacle.status: obstacle for obstacle in reversed(OBSTACLES)}
"""The first obstacle that leaves a horse with this status."""

_DICE = {"running": USUAL_DICE} | {obstacle.status: obstacle.dice for obstacle in OBSTACLES}


def dice_for(status: Status) -> int:
    """How many dice a horse throws on its next turn; 0 if it has no throw to make."""
    return _DICE.get(status, 0)


def loses_turn(status: Status) -> bool:
    """Whether the horse sits out its next turn, and then runs on as usual."""
    return status in OBSTACLE_OF and OBSTACLE_OF[status].loses_turn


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
        for key, squares in self.obstacle_lists().items():
            for square in squares:
                if square == 0:
                    raise Refusal("obstacle_on_start", key=key)
                require_whole(square, 1, self.squares - 1, "obstacle_off_board", key=key)
                if square in taken:
                    raise Refusal("obstacle_twice", key=key, square=square)
                taken.add(square)
            object.__setattr__(self, key, tuple(sorted(squares)))
        name = clean_name(self.name, LONGEST_BOARD_NAME) if self.name.strip() else ""
        object.__setattr__(self, "name", name)

    def squares_with(self, obstacle: Obstacle) -> tuple[int, ...]:
        squares: tuple[int, ...] = getattr(self, obstacle.key)
        return squares

    def obstacle_lists(self) -> dict[str, tuple[int, ...]]:
        """Each obstacle's squares, under its key."""
        return {obstacle.key: self.squares_with(obstacle) for obstacle in OBSTACLES}

    def laming_squares(self) -> list[int]:
        return [square for each in OBSTACLES if each.lames for square in self.squares_with(each)]

    def obstacle_on(self, square: int) -> Obstacle | None:
        for obstacle in OBSTACLES:
            if square in getattr(self, obstacle.key):
                return obstacle
        return None

    def landing(self, distance: int, laps: int) -> Status:
        """What becomes of a horse that ends its move `distance` squares from the gate."""
        if distance >= laps * self.squares:
            return "finished"
        obstacle = self.obstacle_on(distance % self.squares)
        return obstacle.status if obstacle else "running"
