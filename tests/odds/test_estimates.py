"""The quick chances, against the exact ones."""

from dataclasses import astuple
from random import Random

import numpy as np

from galoppo.odds.chances import chances
from galoppo.odds.estimates import podium_chances
from galoppo.rules import BOARDS
from tests.odds import oracle


def test_estimates_stay_near_the_exact_chances_from_the_gate_to_the_end():
    board = BOARDS["ippodromo"]
    races = [it.race for it in oracle.positions_of(oracle.at_gate(board, 4, 1), Random(2))]
    exact = [[astuple(horse)[:3] for horse in chances(board, race)] for race in races]
    errors = abs(podium_chances(board, races) - exact).max(axis=(1, 2))
    assert errors.max() < 0.07 and np.median(errors) < 0.015
    assert podium_chances(board, races[-1:]).round(2).tolist() == np.round(exact[-1:], 2).tolist()
