"""A table beside a real board, on which people move the pawns."""

from random import Random

import pytest

from galoppo import rules
from galoppo.history.importing import from_sheet
from galoppo.table.game import requests as r
from galoppo.table.game.state import hashed
from tests.table.tables import Table


@pytest.mark.parametrize("people", [["Anna"], []])
def test_the_apps_dice_wait_for_a_tap_even_for_the_bank_and_for_bots(people):
    table = Table(people, bots=["reckless"], real_board="ludo")
    table.start()
    for rolls in range(8):
        table.wait(120)
        assert table.evening.race.rolls == rolls
        table.do("screen", r.Throw(table.turn, "salt"))


def test_the_kind_of_board_outlasts_a_restart_a_score_sheet_and_a_rematch():
    table = Table(real_board="monopoly").run_race()
    table.restart()
    opened = Table(first=from_sheet(table.export().encode(), hashed("screen"), Random(0)))
    table.do("screen", rules.End())
    for later in (table, opened, table.rematch("screen")):
        assert later["newcomer"].view["game"]["real_board"] == "monopoly"


@pytest.mark.parametrize(("dice", "board"), [("digital", None), ("real", "other")])
def test_real_dice_alone_mean_a_real_board(dice, board):
    assert Table(dice=dice)["screen"].view["game"]["real_board"] == board
