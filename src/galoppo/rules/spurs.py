"""What a spur does to a throw (rule 10.1)."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import Literal, get_args

Spur = Literal["spur", "rein"]
"""The two ways to spend a spur: "spur" drops the lowest die, and "rein" drops the highest."""

SPURS: tuple[Spur, ...] = get_args(Spur)


def dice_thrown(due: int, spur: Spur | None) -> int:
    """How many dice are thrown for a horse that is due so many."""
    return due + (spur is not None)


def dropped_die(faces: Sequence[int], spur: Spur | None) -> int | None:
    """The index of the die that does not count. Of equal dice it is the first."""
    if spur is None:
        return None
    return faces.index(min(faces) if spur == "spur" else max(faces))


def kept_dice(faces: Sequence[int], spur: Spur | None) -> tuple[int, ...]:
    """The faces that the horse moves by."""
    dropped = dropped_die(faces, spur)
    return tuple([face for at, face in enumerate(faces) if at != dropped])


@cache
def ways(due: int, spur: Spur | None = None) -> dict[int, int]:
    """In how many ways each total can be thrown for a horse that is due so many dice."""
    throws = product(range(1, 7), repeat=dice_thrown(due, spur))
    return dict(sorted(Counter(sum(kept_dice(faces, spur)) for faces in throws).items()))
