"""The order of finishing, cut into cells that are just fine enough.

Horses finish by round and, within a round, by their paths read backwards: the square of the
last throw, the square before it, and so on down to today's running order (rules 3.2 and 3.3).
A cell is all the paths with one ending, so cells lie in a line and each splits into smaller
ones. Horses in different cells are ranked exactly, and those that share one are taken as even.
"""

from dataclasses import dataclass, fields
from functools import reduce
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from .paths import Floats, Ints, Paths
from .solo import LONGEST_THROW

_TOTALS = np.arange(1, LONGEST_THROW + 1)
_CELLS_AT_ONCE = 2048  # few enough to stay in the processor's cache


@dataclass(frozen=True, slots=True)
class Cells:
    """The last axis of every array goes by cell, and the first of two by horse.

    A cell's ending begins with a throw from `distance` in `round`, and has chance `ending` from
    there. `inside` and `ahead` are a horse's chances to finish in the cell and in a better one.
    In an `exact` cell the ending reaches back to today, so the running order decides.
    `doubt` bounds the error that the cell can add to any one of a horse's chances.
    """

    round: Ints
    distance: Ints
    ending: Floats
    inside: Floats
    ahead: Floats
    exact: NDArray[np.bool_]
    doubt: Floats

    def at(self, chosen: Ints) -> "Cells":
        return Cells(*(getattr(self, field.name).take(chosen, axis=-1) for field in fields(self)))

    def __add__(self, other: "Cells") -> "Cells":
        pairs = ((getattr(self, field.name), getattr(other, field.name)) for field in fields(self))
        return Cells(*(np.concatenate(pair, axis=-1) for pair in pairs))


def cut(paths: Paths, tolerance: float) -> Cells:
    """Split the most doubtful cells until no horse's doubts add up to more than `tolerance`."""
    cells = last_throws(paths)
    while True:
        totals = cells.doubt.sum(axis=1)
        if totals.max() <= tolerance:
            return cells
        doubt = cells.doubt[totals > tolerance].sum(axis=0)
        doubt[cells.distance - LONGEST_THROW < paths.start] = 0
        if not doubt.any():
            return cells
        # A split leaves about a ninth of a cell's doubt, so aim somewhat past the excess.
        share = min(0.95, 1.2 * (1 - 0.95 * tolerance / totals.max()))
        worst_first = np.argsort(-doubt)
        count = np.searchsorted(doubt[worst_first].cumsum(), share * doubt.sum()) + 1
        cells = cells.at(worst_first[count:]) + _split(paths, cells.at(worst_first[:count]))


def last_throws(paths: Paths) -> Cells:
    """Return the coarsest cells: one for each round and square of the throw that finishes."""
    line, rounds = len(paths.moves.wait), paths.throws.shape[1]
    distance = np.tile(line - _TOTALS, rounds)
    round_ = np.arange(rounds).repeat(LONGEST_THROW)
    ending = paths.moves.finish[np.maximum(distance, 0)]
    inside = paths.throws[:, round_, distance - paths.start] * ending
    ahead = inside.cumsum(axis=1) - inside
    return _cells(paths, round_, distance, ending, inside, ahead)


def _split(paths: Paths, cells: Cells) -> Cells:
    """Each cell by the throw before its ending. The shorter throw came from further ahead."""
    horses, _, width = paths.throws.shape
    round_ = np.tile(cells.round - paths.moves.wait[cells.distance], LONGEST_THROW)
    distance = (cells.distance - _TOTALS[:, None]).ravel()
    ending = (paths.moves.into[cells.distance].T * cells.ending).ravel()
    inside = paths.throws.reshape(horses, -1).take(round_ * width + distance - paths.start, axis=1)
    inside *= ending
    by_total = inside.reshape(horses, LONGEST_THROW, -1)
    ahead = np.empty_like(by_total)
    ahead[:, 0] = cells.ahead
    for total in range(1, LONGEST_THROW):
        np.add(ahead[:, total - 1], by_total[:, total - 1], out=ahead[:, total])
    return _cells(paths, round_, distance, ending, inside, ahead.reshape(horses, -1))


def _cells(
    paths: Paths, round_: Ints, distance: Ints, ending: Floats, inside: Floats, ahead: Floats
) -> Cells:
    used = np.flatnonzero(inside.any(axis=0))
    round_, distance, ending = round_[used], distance[used], ending[used]
    inside, ahead = inside.take(used, axis=1), ahead.take(used, axis=1)
    exact = round_ <= paths.moves.wait[distance]
    return Cells(round_, distance, ending, inside, ahead, exact, _doubt(inside, ahead, exact))


def _doubt(inside: Floats, ahead: Floats, exact: NDArray[np.bool_]) -> Floats:
    """Taking a cell as even can wrong only a horse that has company there, with a place open.

    The error is then at most a half for each companion. With just one companion it is less:
    what a place gains behind `k` horses it loses behind `k - 1`, so only the likeliest `k` counts.
    """
    counts = reduce(_with_horse, ahead, _nobody(exact.shape)) * np.where(exact, 0, 0.5)
    podium_open, likeliest = counts.sum(axis=0), counts.max(axis=0)
    hazard = inside / np.maximum(1 - ahead, inside + 1e-15)
    company = hazard.sum(axis=0) - hazard
    doubt: Floats = np.minimum(podium_open, likeliest + company * podium_open)
    doubt *= hazard
    doubt *= company
    # That bound is loose for a horse nearly sure to be ahead; one that ignores places is tighter.
    np.minimum(doubt, inside * (inside.sum(axis=0) - inside) / 2, out=doubt)
    return doubt


def _nobody(shape: tuple[int, ...]) -> Floats:
    """Row `k` of such counts is the chance that exactly `k` horses are ahead, for `k` < 3."""
    counts = np.zeros((3, *shape))
    counts[0] = 1
    return counts


def _with_horse(counts: Floats, ahead: Floats) -> Floats:
    moved = counts * ahead
    counts = counts - moved
    counts[1:] += moved[:2]
    return counts


def places(cells: Cells) -> Floats:
    """`[h, k]` is the chance that horse `h` finishes behind exactly `k` of the running horses."""
    result = np.zeros((len(cells.inside), 3))
    for first in range(0, len(cells.exact), _CELLS_AT_ONCE):
        part = slice(first, first + _CELLS_AT_ONCE)
        result += places_in(cells.inside[:, part], cells.ahead[:, part], cells.exact[part])
    return result


def places_in(inside: Floats, ahead: Floats, exact: NDArray[np.bool_]) -> Floats:
    """Return `places` for these cells. The horses must be in running order.

    An axis between the horses and the cells holds several positions, and is last in the result.
    """
    leader_wins = np.where(exact, 1, 0.5)
    nobody = _nobody(inside.shape[1:])
    # The horses that lead a horse today and those that trail it are counted separately.
    leaders = accumulate((ahead + inside * leader_wins)[:-1], _with_horse, initial=nobody)
    trailers = accumulate((ahead + inside * (1 - leader_wins))[:0:-1], _with_horse, initial=nobody)
    result = np.zeros((len(inside), 3, *inside.shape[1:-1]))
    for row, mine, before, after in zip(result, inside, leaders, list(trailers)[::-1], strict=True):
        for count, pairs in enumerate(np.einsum("i...c,j...c->ij...", before * mine, after)):
            row[count:] += pairs[: 3 - count]
    return result
