import json
import subprocess
import sys
from dataclasses import astuple
from math import sqrt
from pathlib import Path
from random import Random

import pytest

from galoppo.formats.sheet import read_sheet
from galoppo.odds import Chances
from galoppo.odds.cells import cut
from galoppo.odds.chances import TOLERANCE, chances
from galoppo.odds.lab import finishers
from galoppo.odds.paths import follow
from galoppo.rules import BOARDS, Board, Roll, play
from tests.odds import oracle

PROMISE = 0.0005
EXAMPLES = Path(__file__).parents[1] / "examples"


def odds_of(evening, **options):
    return chances(evening.board, evening.race, **options)


@pytest.mark.parametrize("name", ["odds-small", "odds-three-laps"])
def test_the_examples(name):
    evening = read_sheet((EXAMPLES / f"{name}.toml").read_bytes()).evening
    right = json.loads((EXAMPLES / f"{name}.odds.json").read_bytes())["horses"]
    truth = [astuple(Chances(**right[horse])) for horse in evening.horses]
    assert oracle.worst_gap(odds_of(evening), truth) <= PROMISE
    assert oracle.worst_gap(odds_of(evening, tolerance=1e-5), truth) <= 1e-5


@pytest.mark.slow
@pytest.mark.parametrize("number", range(6))
def test_tiny_boards_match_full_enumeration(number):
    evening = oracle.tiny_position(number)
    truth = oracle.enumerated(evening)
    assert oracle.worst_gap(odds_of(evening), truth) <= PROMISE
    assert oracle.worst_gap(odds_of(evening, tolerance=0), truth) <= 1e-8


@pytest.mark.parametrize("number", range(8))
def test_two_horses_over_several_laps_match_full_enumeration(number):
    rng = Random(number)
    start = oracle.at_gate(oracle.random_board(rng, 8, rng.uniform(0.5, 1)), 3, 2)
    evening = next(e for e in oracle.positions_of(start, rng) if len(e.race.order) <= 2)
    assert oracle.worst_gap(odds_of(evening), oracle.enumerated(evening)) <= PROMISE


def test_two_horses_over_a_whole_lap_match_full_enumeration():
    evening = oracle.duel(0)
    assert oracle.worst_gap(odds_of(evening), oracle.enumerated(evening, 1.0)) <= PROMISE


def test_rule_3_3_every_position_with_horses_level_at_a_hedge_and_in_water():
    """One has sat out its turn, one still owes it and one has only just arrived."""
    evening = oracle.at_gate(Board(9, hedges=(4,), water=(3, 6), poles=(8,)), 3, 1)
    for faces in [(2, 2), (1, 2), (1, 1), (1,), (1, 1), (1, 1), (1,), (1, 1)]:
        evening = play(evening, Roll(faces))
        assert oracle.worst_gap(odds_of(evening, tolerance=0), oracle.enumerated(evening)) <= 1e-8


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "number"), [("tiny", 4), ("dense", 1), ("usual", 2)])
def test_the_engines_own_races_agree(kind, number):
    evening, races = oracle.seeded_position(kind, number), 400
    seen = oracle.sampled(evening, races, Random(1))
    for row, frequencies in zip(odds_of(evening), seen, strict=True):
        for chance, frequency in zip(astuple(row), frequencies, strict=True):
            assert abs(frequency - chance) <= 4 * sqrt(chance * (1 - chance) / races) + 1 / races


@pytest.mark.slow
@pytest.mark.parametrize("kind", oracle.KINDS)
def test_the_error_bound_is_met_and_holds(kind):
    for number in range(2 if kind == "long" else 8):
        evening = oracle.seeded_position(kind, number)
        cells = cut(follow(evening.board, evening.race), TOLERANCE)
        bound = cells.doubt.sum(axis=1).max()
        finer = [astuple(row) for row in odds_of(evening, tolerance=5e-5)]
        assert bound <= TOLERANCE
        assert oracle.worst_gap(odds_of(evening), finer) <= bound + 5e-5


@pytest.mark.parametrize("laps", [1, 2, 3])
def test_each_place_is_filled_as_often_as_the_lab_says(laps):
    board = BOARDS["ippodromo"]
    found, counts = odds_of(oracle.at_gate(board, 5, laps)), finishers(board, 5, laps)
    for place in range(3):
        filled = sum(astuple(row)[place] for row in found)
        assert filled == pytest.approx(sum(counts[place + 1 :]), abs=1e-4)


def test_the_gate_order_counts_on_a_short_board():
    found = odds_of(oracle.at_gate(Board(8), 4, 1, gate=(2, 0, 3, 1)))
    assert found[2].first > found[0].first > found[3].first > found[1].first


def test_a_whole_race_ends_in_certainties():
    start = oracle.at_gate(BOARDS["ippodromo"], 8, 2)
    for evening in oracle.positions_of(start, Random(3)):
        race, found = evening.race, odds_of(evening)
        assert all(min(astuple(row)) >= 0 and sum(astuple(row)) <= 1 + PROMISE for row in found)
        assert all(found[horse] == Chances(0, 0, 0, 1) for horse in race.lamed)
        assert all(astuple(found[h])[place] == 1 for place, h in enumerate(race.finished[:3]))
    assert race.lamed
    assert all(found[horse] == Chances(0, 0, 0, 0) for horse in race.finished[3:])


def test_nobody_gets_past_a_wall_of_poles():
    evening = oracle.at_gate(Board(30, poles=tuple(range(10, 22))), 4, 1)
    assert odds_of(evening) == (Chances(0, 0, 0, 1),) * 4


def test_the_limits():
    found = odds_of(oracle.at_gate(Board(500, hedges=tuple(range(1, 500))), 16, 3))
    assert [astuple(row) for row in found] == [pytest.approx([1 / 16] * 3 + [0], abs=PROMISE)] * 16


def test_only_the_chances_load_numpy():
    modules = "galoppo.odds.lab, galoppo.odds.duration, galoppo.bots.simulation, galoppo.cli"
    check = f"import sys, {modules}; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "False"
