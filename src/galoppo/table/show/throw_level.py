"""How much a throw matters. `benchmarks/drama.py` measures what these thresholds give."""

from collections.abc import Callable

from galoppo.rules import Board
from galoppo.rules.race import Race

from .pacing import Level

_BIG, _DULL = 0.40, 0.18
# A throw that can win is big, unless the result is all but certain.
_WALKOVER = 0.04
# Further from the line than this, only a fall changes much, and the odds are not worked out.
_FAR = 60


def level(board: Board, race: Race, swing: Callable[[], float]) -> Level:
    """Rate the next roll. `swing` gives `galoppo.odds.swing`, which counts more near the line."""
    line, distance = race.laps * board.squares, race.runners[race.horse].distance
    outcomes = {to.status for to in race.reach(board)}
    if len(race.finished) >= 3 or (line - distance > _FAR and "lamed" not in outcomes):
        return "dull"
    size = swing()
    if "finished" in outcomes and not race.finished:
        return "big" if size >= _WALKOVER else "plain"
    tension = size * (0.6 + distance / line)
    return "big" if tension >= _BIG else "dull" if tension < _DULL else "plain"
