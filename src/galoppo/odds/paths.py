"""Each running horse as a Markov chain: where it throws from, round by round."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from galoppo.rules import Board
from galoppo.rules.board import loses_turn
from galoppo.rules.race import Race

from .solo import LONGEST_THROW, solo_run, throws

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]

# Two horses make the same last twelve throws together less than once in ten million races,
# so only the squares that those throws can start from are remembered.
HOME_STRAIGHT = 12 * LONGEST_THROW
STILL_RUNNING = 1e-10


@dataclass(frozen=True, slots=True)
class Moves:
    """The movement table, by distance from the gate.

    `into[d, k]` is the chance that a throw from `d - k - 1` ends on `d`. `finish` and `fall`
    are about a throw from `d`, and `wait` is the rounds from landing on `d` to that throw.
    """

    into: Floats
    finish: Floats
    fall: Floats
    wait: Ints


@lru_cache(maxsize=64)
def movement(board: Board, laps: int) -> Moves:
    statuses = solo_run(board, laps).statuses
    line = len(statuses)
    into, finish, fall = np.zeros((line, LONGEST_THROW)), np.zeros(line), np.zeros(line)
    for start, status in enumerate(statuses):
        for total, chance in throws(status):
            if start + total >= line:
                finish[start] += chance
            elif statuses[start + total] == "lamed":
                fall[start] += chance
            else:
                into[start + total, total - 1] = chance
    return Moves(into, finish, fall, np.array([1 + loses_turn(status) for status in statuses]))


@dataclass(frozen=True, slots=True)
class Paths:
    """Horses keep the order in which they were given. Round 0 is what is left of the current one.

    `throws[h, r, d - start]` is the chance that horse `h` throws from distance `d` in round `r`.
    """

    moves: Moves
    start: int
    throws: Floats
    lamed: Floats


def next_throw(race: Race, horse: int) -> tuple[int, int]:
    """Return the distance from which a running horse throws next, and in which round."""
    runner = race.runners[horse]
    return runner.distance, (horse not in race.to_move) + loses_turn(runner.status)


def follow(board: Board, race: Race) -> Paths:
    """Carry the horses forward until it is all but certain that none is still running."""
    starts = [next_throw(race, horse) for horse in race.order]
    return follow_from(movement(board, race.laps), starts, STILL_RUNNING)


def follow_from(moves: Moves, starts: Sequence[tuple[int, int]], still_running: float) -> Paths:
    """Follow one horse from each `next_throw`, until only the chance `still_running` is left."""
    line, horses = len(moves.wait), len(starts)
    rear, _ = min(starts)
    # Rows begin one throw behind the last horse, so that every square has a full window.
    origin = rear - LONGEST_THROW
    start = max(origin, line - HOME_STRAIGHT)
    running = np.zeros((3, line - origin, horses))
    for column, (distance, first_round) in enumerate(starts):
        running[first_round, distance - origin, column] = 1
    now, soon, later = running
    visits = np.zeros_like(now)

    behind = sliding_window_view(now[:-1], LONGEST_THROW, axis=0)
    into = np.ascontiguousarray(moves.into[rear:, ::-1, None])
    waits = (moves.wait[rear:, None] > 1).repeat(horses, axis=1).astype(float)
    rounds = []
    while running.sum() > still_running:
        rounds.append(now[start - origin :].T.copy())
        visits += now
        landed = (behind @ into)[:, :, 0]
        held = landed * waits
        now[:], soon[:], later[:] = soon, later, 0
        now[LONGEST_THROW:] += landed - held
        soon[LONGEST_THROW:] += held
    lamed = moves.fall[rear:] @ visits[LONGEST_THROW:]
    return Paths(moves, start, np.stack(rounds, axis=1), lamed)
