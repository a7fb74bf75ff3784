"""A race's laps unrolled into a line, and what one horse can expect along it."""

from dataclasses import dataclass
from functools import lru_cache

from galoppo.rules.board import WAYS, Board, Status, dice_for, loses_turn

LONGEST_THROW = max(max(totals) for totals in WAYS.values())
_THROWS = {
    dice: tuple((total, ways / sum(totals.values())) for total, ways in totals.items())
    for dice, totals in WAYS.items()
}


def throws(status: Status) -> tuple[tuple[int, float], ...]:
    """The totals, with their chances, of the next throw by a horse that landed this way."""
    return _THROWS.get(dice_for("running" if loses_turn(status) else status), ())


@dataclass(frozen=True, slots=True)
class SoloRun:
    """Both lists go by distance from the gate, and stop short of the line.

    `reached` is the chance that a horse ever stands there, which it can do only once.
    """

    statuses: tuple[Status, ...]
    reached: tuple[float, ...]
    finishes: float
    rolls: float


@lru_cache(maxsize=128)
def solo_run(board: Board, laps: int) -> SoloRun:
    line = board.squares * laps
    statuses = tuple(board.landing(distance, laps) for distance in range(line))
    reached = [1.0] + [0.0] * (line + LONGEST_THROW)
    rolls = 0.0
    for distance, status in enumerate(statuses):
        if moves := throws(status):
            rolls += reached[distance]
            for total, chance in moves:
                reached[distance + total] += reached[distance] * chance
    finishes = min(1.0, sum(reached[line:])) if "lamed" in statuses else 1.0
    return SoloRun(statuses, tuple(reached[:line]), finishes, rolls)
