"""How near the quick chances are to the exact ones, and how often they change a throw's level.

python benchmarks/estimates.py --races 30 --json
"""

import argparse
import statistics
import time
from dataclasses import astuple
from functools import partial
from itertools import cycle, product
from random import Random
from unittest.mock import patch

import numpy as np
from support.figures import report

from galoppo.odds import swing
from galoppo.odds.chances import chances
from galoppo.odds.estimates import podium_chances
from galoppo.rules import BOARDS, CLASSIC
from galoppo.table.show.throw_level import level
from tests.odds import oracle

HORSES, LAPS = (4, 6, 8), (1, 2)


def throws(races):
    """Yields the board, the position and the stakes before each throw that can change a podium."""
    rng, kinds = Random(1), cycle(product(LAPS, HORSES, BOARDS.values()))
    for _, (laps, horses, board) in zip(range(races), kinds, strict=False):
        stakes = [rng.choice((0, 5, 10, 25)) for _ in range(horses)]
        for evening in oracle.positions_of(oracle.at_gate(board, horses, laps), rng):
            if evening.race.order and len(evening.race.finished) < 3:
                yield board, evening.race, stakes


def compare(board, race, stakes):
    """Returns the worst error in a chance, both levels, and the quick level's milliseconds."""
    size = partial(swing.swing, board, race, stakes, CLASSIC.payouts)
    began = time.process_time()
    quick_level = level(board, race, size)
    ms = (time.process_time() - began) * 1000
    after = [race.moved(race.horse, to.distance, to.status) for to in race.reach(board)]
    exact = np.array([[astuple(horse)[:3] for horse in chances(board, each)] for each in after])
    with patch.object(swing, "podium_chances", return_value=exact):
        exact_level = level(board, race, size)
    return abs(podium_chances(board, after) - exact).max(), {quick_level, exact_level}, ms


def measure(races):
    errors, levels, ms = zip(*(compare(*throw) for throw in throws(races)), strict=True)
    return {
        "throws": len(levels),
        "level_changed_share": round(statistics.mean(len(both) > 1 for both in levels), 4),
        "between_dull_and_big": levels.count({"dull", "big"}),
        "median_worst_error": round(float(statistics.median(errors)), 4),
        "worst_error": round(float(max(errors)), 4),
        "level_cpu_ms": round(statistics.mean(ms), 2),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--races", type=int, default=18)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if options.races < 1:
        parser.error("the number of races must be above 0")
    report(measure(options.races), options.json)


if __name__ == "__main__":
    main()
