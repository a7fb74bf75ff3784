"""Quick chances for many positions at once, such as those after each possible throw.

They are for choosing and comparing, and are never shown. Horses that finish in the same round
from the same square count as even, unless today's running order decides between them.
"""

from collections.abc import Sequence

import numpy as np

from galoppo.rules import Board
from galoppo.rules.race import Race

from .cells import last_throws, places_in
from .paths import Floats, follow_from, movement, next_throw

_STILL_RUNNING = 1e-3


def podium_chances(board: Board, races: Sequence[Race]) -> Floats:
    """`[r, h, k]` is about the chance that horse `h` takes place `k` (0 to 2) from `races[r]`.

    The positions must have the same laps and horses. `benchmarks/estimates.py` measures the error.
    """
    result = np.zeros((len(races), len(races[0].runners), 3))
    behind = _behind_running_horses(board, races)
    for at, race in enumerate(races):
        for place, horse in enumerate(race.finished[:3]):
            result[at, horse, place] = 1
        if race.order and (taken := len(race.finished)) < 3:
            result[at, race.order, taken:] = behind[: len(race.order), : 3 - taken, at]
    return result


def _behind_running_horses(board: Board, races: Sequence[Race]) -> Floats:
    """`[i, k, r]` is the chance that the `i`-th horse of `races[r].order` ends behind `k` of them.

    Horses do not hinder each other, so those that stand alike in many positions share one path.
    """
    fields = [[next_throw(race, horse) for horse in race.order] for race in races]
    starts = sorted({start for field in fields for start in field})
    if not starts:
        return np.zeros((0, 3, len(races)))
    cells = last_throws(follow_from(movement(board, races[0].laps), starts, _STILL_RUNNING))
    # A smaller field is filled up with a last row of zeros, which is a horse that never finishes.
    inside = np.vstack([cells.inside, np.zeros(len(cells.exact))])
    ahead = inside.cumsum(axis=1) - inside
    rows = np.full((max(map(len, fields)), len(races)), len(starts))
    for at, field in enumerate(fields):
        rows[: len(field), at] = [starts.index(start) for start in field]
    return places_in(inside[rows], ahead[rows], cells.exact)
