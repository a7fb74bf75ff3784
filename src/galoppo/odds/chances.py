"""Every horse's chances from a position."""

from galoppo.rules import Board
from galoppo.rules.race import Race

from .cells import cut, places
from .paths import follow
from .results import Chances

__all__ = ["chances"]

# The promise is 0.0005. The rest is room for rounding and for the longest races left out.
TOLERANCE = 0.00049


def chances(board: Board, race: Race, *, tolerance: float = TOLERANCE) -> tuple[Chances, ...]:
    """By horse, from any position: at the gate, in mid-round, or with the race over.

    Nothing is sampled, and every probability is within 0.0005 of the truth. A smaller
    `tolerance` costs time and memory in inverse proportion.
    """
    rows = [[0.0] * 4 for _ in race.runners]
    for place, horse in enumerate(race.finished[:3]):
        rows[horse][place] = 1.0
    for horse in race.lamed:
        rows[horse][3] = 1.0
    if race.order:
        paths = follow(board, race)
        for horse, lamed in zip(race.order, paths.lamed.tolist(), strict=True):
            rows[horse][3] = lamed
        if (taken := len(race.finished)) < 3:
            behind = places(cut(paths, tolerance)).tolist()
            for horse, row in zip(race.order, behind, strict=True):
                rows[horse][taken:3] = row[: 3 - taken]
    return tuple(Chances(*(min(1.0, max(0.0, round(p, 9))) for p in row)) for row in rows)
