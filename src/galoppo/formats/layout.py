"""How a board is drawn. The rules never look at it."""

from dataclasses import dataclass
from typing import Literal

from galoppo.rules import BOARDS, Board

Shape = Literal["auto", "oval", "ring", "cross", "snake"]


@dataclass(frozen=True, slots=True)
class Layout:
    """A named `shape`, or `points`: each square's centre, within a `size` of width and height.

    `photo` names a stored picture that fills `size` behind the squares.
    """

    shape: Shape = "auto"
    points: tuple[tuple[float, float], ...] = ()
    size: tuple[float, float] = (1000, 625)
    photo: str | None = None


@dataclass(frozen=True, slots=True)
class Course:
    """A board and its drawing."""

    board: Board
    layout: Layout = Layout()


COURSES = {
    "ippodromo": Course(BOARDS["ippodromo"], Layout("oval")),
    "piazza": Course(BOARDS["piazza"], Layout("ring")),
    "quadrifoglio": Course(BOARDS["quadrifoglio"], Layout("cross")),
}
