"""A layout says how a board is drawn. The rules never look at it."""

import re
from dataclasses import dataclass
from typing import Literal

from galoppo.rules import BOARDS, Board, Refusal

__all__ = ["Course", "Layout"]

Shape = Literal["auto", "oval", "ring", "cross", "snake"]
Scenery = Literal["racecourse", "piazza", "meadow"]
LONGEST_SIDE = 100_000


@dataclass(frozen=True, slots=True)
class Layout:
    """The squares follow a named `shape`, or lie at `points` within a `size` of width and height.

    `photo` names a stored picture that fills `size` behind the squares. `scenery` is the place
    where races are shown. Without one, the browser picks the place that suits the shape.
    """

    shape: Shape = "auto"
    points: tuple[tuple[float, float], ...] = ()
    size: tuple[float, float] = (1000, 625)
    photo: str | None = None
    scenery: Scenery | None = None

    def __post_init__(self) -> None:
        # The test is written this way so that NaN, which fails every comparison, is refused too.
        if len(self.size) != 2 or not all(1 <= side <= LONGEST_SIDE for side in self.size):
            raise Refusal("layout_size", most=LONGEST_SIDE)
        width, height = self.size
        for square, point in enumerate(self.points):
            if len(point) != 2 or not (0 <= point[0] <= width and 0 <= point[1] <= height):
                raise Refusal(
                    "layout_point", square=square, width=f"{width:g}", height=f"{height:g}"
                )
        if self.photo is not None and not re.fullmatch("[0-9a-f]{64}", self.photo):
            raise Refusal("layout_photo")


@dataclass(frozen=True, slots=True)
class Course:
    """A course is a board together with its drawing."""

    board: Board
    layout: Layout = Layout()

    def __post_init__(self) -> None:
        points = len(self.layout.points)
        if points not in (0, self.board.squares):
            raise Refusal("layout_count", points=points, squares=self.board.squares)


def _long_cross() -> Layout:
    """Lay 52 squares around a cross, as they lie on an English Ludo board."""
    arm = [(6, 13 - n) for n in range(5)] + [(5 - n, 8) for n in range(6)] + [(0, 7), (0, 6)]
    points: list[tuple[float, float]] = []
    for _ in range(4):
        points += [(x + 1, y + 1) for x, y in arm]
        arm = [(14 - y, x) for x, y in arm]
    return Layout("cross", tuple(points), (16, 16))


COURSES = {
    "ippodromo": Course(BOARDS["ippodromo"], Layout("oval")),
    "piazza": Course(BOARDS["piazza"], Layout("ring")),
    "quadrifoglio": Course(BOARDS["quadrifoglio"], Layout("cross")),
    "girandola": Course(BOARDS["girandola"], _long_cross()),
}
