"""Speed, memory and accuracy of the odds, beside sampling with the engine.

python benchmarks/odds.py [--positions 100] [--profile]

Exits with status 1 if a figure misses its target. Speed is judged by CPU time.
"""

import argparse
import cProfile
import pstats
import sys
import time
import tracemalloc
from dataclasses import astuple
from fractions import Fraction
from pathlib import Path
from random import Random
from statistics import median

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))  # for the tests' oracle

import psutil

from galoppo.odds.chances import chances
from galoppo.odds.lab import report
from galoppo.odds.paths import movement
from galoppo.odds.solo import solo_run
from galoppo.rules import BOARDS, CLASSIC, Board
from tests.odds import oracle

PROMISE = 0.0005
FINE = 0.00002
USUAL = BOARDS["ippodromo"]
EVERYWHERE = tuple(range(1, 500))
LIMITS = {
    "empty": Board(500),
    "all hedges": Board(500, hedges=EVERYWHERE),
    "all water": Board(500, water=EVERYWHERE),
    "mixed": Board(500, EVERYWHERE[::2], EVERYWHERE[1:-2:2], (498,)),
}


def timed(call, *arguments):
    """CPU and wall milliseconds, with nothing cached."""
    solo_run.cache_clear()
    movement.cache_clear()
    cpu, wall = time.process_time(), time.perf_counter()
    call(*arguments)
    return 1000 * (time.process_time() - cpu), 1000 * (time.perf_counter() - wall)


def usual_races():
    start, rng = oracle.at_gate(USUAL, 8, 3), Random(1)
    return [evening.race for _ in range(5) for evening in oracle.positions_of(start, rng)]


def usual_speed():
    races = [race for race in usual_races() if len(race.finished) < 3]
    runs = [[timed(chances, USUAL, race) for _ in range(3)] for race in races]
    cpu, wall = ([median(run[clock] for run in three) for three in runs] for clock in (0, 1))
    print(f"8 horses, 40 squares, 3 laps, {len(races)} positions (target 20 ms)")
    print(f"  CPU median {median(cpu):.1f} ms, worst {max(cpu):.1f} ms")
    print(f"  wall median {median(wall):.1f} ms, worst {max(wall):.1f} ms")
    return max(cpu) <= 20


def limits():
    print("16 horses, 500 squares, 3 laps, at the gate (targets 1000 ms and 300 MB)")
    met, resident = True, psutil.Process().memory_info().rss
    for name, board in LIMITS.items():
        race = oracle.at_gate(board, 16, 3).race
        cpu, wall = timed(chances, board, race)
        tracemalloc.start()
        chances(board, race)
        megabytes = (resident + tracemalloc.get_traced_memory()[1]) / 1e6
        tracemalloc.stop()
        print(f"  {name}: CPU {cpu:.0f} ms, wall {wall:.0f} ms, process peak {megabytes:.0f} MB")
        met &= cpu <= 1000 and megabytes <= 300
    return met


def accuracy(positions):
    print(f"Worst error in any probability (target {PROMISE})")
    met = True
    enumerable = (
        ("tiny positions", oracle.tiny_position, positions // 2, Fraction(1)),
        ("two-horse laps", oracle.duel, positions // 5, 1.0),
    )
    for name, position, count, one in enumerable:
        worst = max(
            oracle.worst_gap(chances(evening.board, evening.race), oracle.enumerated(evening, one))
            for evening in map(position, range(count))
        )
        print(f"  {count} {name} against full enumeration: {worst:.6f}")
        met &= worst <= PROMISE
    for kind in oracle.KINDS:
        gaps, times = [], []
        for number in range(positions // 5 if kind == "long" else positions):
            evening = oracle.seeded_position(kind, number)
            position = (evening.board, evening.race)
            fine = [astuple(row) for row in chances(*position, tolerance=FINE)]
            gaps.append(oracle.worst_gap(chances(*position), fine))
            times.append(timed(chances, *position)[0])
        print(f"  {len(gaps)} {kind} positions against a run bounded by {FINE:.5f}: ", end="")
        print(f"{max(gaps):.6f} (slowest: CPU {max(times):.0f} ms)")
        met &= max(gaps) + FINE <= PROMISE
    return met


def sampling(races=2000):
    start, began = oracle.at_gate(USUAL, 8, 3), time.process_time()
    seen = oracle.sampled(start, races, Random(1))
    seconds, found = time.process_time() - began, chances(USUAL, start.race)
    spread = max(chance * (1 - chance) for row in found for chance in astuple(row))
    needed = spread * (1.96 / PROMISE) ** 2
    print("Sampling the same race from the gate with the engine")
    print(f"  {races} races: CPU {seconds:.1f} s, worst error {oracle.worst_gap(found, seen):.4f}")
    print(f"  {PROMISE} at 95% confidence needs {needed:,.0f} races: ", end="")
    print(f"{needed * seconds / races / 60:.0f} CPU minutes at this rate")


def lab():
    print("The lab's report")
    for name, board in {"40 squares": USUAL, "500 squares": LIMITS["mixed"]}.items():
        cpu, wall = min(timed(report, board, 8, CLASSIC) for _ in range(5))
        print(f"  {name}: CPU {cpu:.1f} ms, wall {wall:.1f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=100, help="of each kind of board")
    parser.add_argument("--profile", action="store_true", help="only show where the time goes")
    args = parser.parse_args()
    if args.profile:
        races = usual_races()
        with cProfile.Profile() as profile:
            for race in races:
                chances(USUAL, race)
        pstats.Stats(profile).strip_dirs().sort_stats("cumtime").print_stats(12)
        return 0
    met = [usual_speed(), limits(), accuracy(max(5, args.positions))]
    sampling()
    lab()
    print("All targets met." if all(met) else "A target was missed.")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
