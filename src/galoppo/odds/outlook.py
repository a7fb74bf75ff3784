"""Chances for a bot's decisions. They need no NumPy, so a live table can work them out at once.

Each horse's run is followed exactly, to the round and the square of its finishing throw. Horses
that finish in the same round from the same square count as even, unless they stand there already.
Like all the odds, these assume that no more spurs are spent.
"""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, zip_longest
from math import prod
from operator import mul

from galoppo.rules import Board
from galoppo.rules.board import Status, loses_turn
from galoppo.rules.race import Race

from .solo import LONGEST_THROW, throws

HORIZON = 144
"""A horse that is further than this from the line is not followed, and is given no chance."""

_NEGLIGIBLE = 1e-4
_ROUND = array("d", [0.0] * LONGEST_THROW)

Cells = Sequence[float]
"""A horse's chance to finish in each cell, best first. A round has a cell for each last square."""
Prizes = Sequence[Sequence[float]]
"""By horse, what its first, second and third place are worth to somebody."""


@lru_cache(maxsize=64)
def _cells_by_squares_to_go(board: Board) -> list["array[float]"]:
    """The list grows as `_from_square` needs it. Its round 0 is that of the horse's next throw."""
    return [array("d")]


def _from_square(board: Board, to_go: int) -> "array[float]":
    known = _cells_by_squares_to_go(board)

    def status(left: int) -> Status:
        obstacle = board.obstacle_on(-left % board.squares)
        return obstacle.status if obstacle else "running"

    for left in range(len(known), to_go + 1):
        moves = throws(status(left))
        onward = [(left - total, chance) for total, chance in moves if total < left]
        later = (_ROUND * (1 + loses_turn(status(at))) + known[at] for at, _ in onward)
        weights = [chance for _, chance in onward]
        columns = zip_longest(*later, fillvalue=0.0)
        cells = array("d", (sum(map(mul, weights, column)) for column in columns)) or _ROUND[:]
        if left <= LONGEST_THROW:
            cells[left - 1] = sum(chance for total, chance in moves if total >= left)
        while cells and cells[-1] < _NEGLIGIBLE**2:
            cells.pop()
        known.append(cells)
    return known[to_go]


def squares_to_go(board: Board, race: Race, horse: int) -> int:
    return race.laps * board.squares - race.runners[horse].distance


def _cells(board: Board, to_go: int, wait: int) -> Cells:
    """The cells of a horse whose next throw is in so many rounds."""
    return _ROUND * wait + _from_square(board, to_go) if to_go <= HORIZON else ()


def _columns(
    board: Board, race: Race, horses: Sequence[int]
) -> Iterator[tuple[int, bool, Sequence[float], list[float]]]:
    """Yield each cell, whether it is shared, each horse's chance in it, and its chance to be later.

    A horse that would finish with its next throw has that part of its cell to itself, ahead of
    those that reach its square after it (rule 3.3).
    """
    rows, own_cells = [], []
    for horse in horses:
        wait = (horse not in race.to_move) + loses_turn(race.runners[horse].status)
        to_go = squares_to_go(board, race, horse)
        rows.append(_cells(board, to_go, wait))
        own_cells.append(wait * LONGEST_THROW + to_go - 1 if to_go <= LONGEST_THROW else None)
    left = [1.0] * len(horses)
    for cell, column in enumerate(zip_longest(*rows, fillvalue=0.0)):
        if sum(column) < _NEGLIGIBLE:
            continue
        parts: list[tuple[bool, Sequence[float]]] = [(True, column)]
        if cell in own_cells:
            there = [at for at, own in enumerate(own_cells) if own == cell]
            parts = [(False, [p * (at == i) for i, p in enumerate(column)]) for at in there]
            parts.append((True, [p * (i not in there) for i, p in enumerate(column)]))
        for shared, inside in parts:
            later = [max(_NEGLIGIBLE, rest - p / 2) for rest, p in zip(left, inside, strict=True)]
            yield cell, shared, inside, later
            left = [rest - p for rest, p in zip(left, inside, strict=True)]


@lru_cache(maxsize=256)
def win_chances(board: Board, race: Race) -> tuple[float, ...]:
    """By horse, the chance that it wins."""
    wins = [float(race.finished[:1] == (horse,)) for horse in range(len(race.runners))]
    for _, _, inside, later in () if race.finished else _columns(board, race, race.order):
        if (nobody_home := prod(later)) < _NEGLIGIBLE:
            break
        for horse, chance, behind in zip(race.order, inside, later, strict=True):
            wins[horse] += chance * nobody_home / behind
    return tuple(wins)


def throw_worths(board: Board, race: Race, prizes: Prizes) -> dict[int, float]:
    """For each total of the throw that is up, how much more of the prizes it brings than a fall."""
    ladder = _worth_by_cell(board, race, prizes)
    to_go, worths = squares_to_go(board, race, race.horse), {}
    for to in race.reach(board):
        if to.status == "finished":
            worths[to.total] = ladder[0]
        else:
            cells = _cells(board, to_go - to.total, 1 + loses_turn(to.status))
            worths[to.total] = sum(map(mul, cells, ladder))
    return worths


def _worth_by_cell(board: Board, race: Race, prizes: Prizes) -> list[float]:
    """How much more the prizes bring if the horse that is up finishes in each cell than never."""
    mover, taken = race.horse, len(race.finished)
    others = [horse for horse in race.order if horse != mover]
    own, *theirs = ((*prizes[horse][taken:], 0, 0, 0)[:3] for horse in (mover, *others))
    # What each of the others loses by being one place further back.
    losses = [(at, a - b, b - c, c) for at, (a, b, c) in enumerate(theirs) if a or b or c]
    size = LONGEST_THROW * 2 + len(
        _cells(board, min(HORIZON, squares_to_go(board, race, mover)), 0)
    )
    worth: list[float] = []
    lost = [0.0] * (size + 1)
    gain: float = own[0]
    for cell, shared, inside, later in _columns(board, race, others):
        worth += [gain] * (min(cell, size) - len(worth))
        # No other is ahead with the chance `none`. Times `one` or `two`, so many are ahead.
        odds = [1 / chance - 1 for chance in later]
        none, one = prod(later), sum(odds)
        two = (one * one - sum(map(mul, odds, odds))) / 2
        gain = none * (own[0] + own[1] * one + own[2] * two)
        loss = 0.0
        for at, first, second, third in losses:
            ahead = one - odds[at]
            by_place = first + second * ahead + third * (two - odds[at] * ahead)
            loss += inside[at] * none / later[at] * by_place
        lost[min(cell, size)] += loss
        if shared and cell < size:
            worth.append(gain - loss / 2)
        if none * (1 + one + two) < 10 * _NEGLIGIBLE:
            break
    worth += [gain] * (size - len(worth))
    lost_later = [*accumulate(reversed(lost))][-2::-1]
    return [mine - loss for mine, loss in zip(worth, lost_later, strict=True)]
