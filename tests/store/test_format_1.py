"""Games and sheets saved by the first release. Every later one must open them."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from galoppo import rules
from galoppo.formats.sheet import read_sheet
from galoppo.history.proof import verify
from galoppo.history.story import story
from galoppo.store import games
from galoppo.store.database import FILE_NAME, existing
from galoppo.table.game import requests as r
from galoppo.table.game.state import hashed
from tests.table.tables import HORSES, Table

FOLDER = Path(__file__).parents[1] / "fixtures/format-1"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))


@pytest.fixture
def database(tmp_path):
    shutil.copy(FOLDER / FILE_NAME, tmp_path)
    with closing(existing(tmp_path)) as connection:
        yield connection


def test_the_list_shows_them_all(database):
    listed = {game.code: (game.summary.phase, game.fault) for game in games.latest(database, 99)}
    assert listed == {game["code"]: (game["phase"], None) for game in EXPECTED.values()}


def play_out(table):
    host = next(name for name in ("screen", "Anna") if hashed(name) == table.state.host)
    table.do(host, r.Adjust(paused=False))
    onwards = {"gathering": rules.Begin(HORSES), "betting": r.CloseBets(), "gate": rules.Start()}
    onwards |= {"racing": r.RunRest(), "paid": rules.End()}
    while table.evening.phase != "ended":
        table.do(host, onwards[table.evening.phase])


@pytest.mark.parametrize("name", EXPECTED)
def test_a_game_opens_as_it_was_left_and_plays_on(database, name):
    right = EXPECTED[name]
    table = Table(database=database, code=right["code"])
    for evening in (table.evening, table.history().evening):
        assert (evening.phase, evening.balances) == (right["phase"], right["balances"])
        assert list(evening.ledger.debts) == right["debts"]
    assert table["screen"].view["purse"]["chips"] == list(right["balances"].values())
    play_out(table)
    assert table.scored()["balances"] == table.evening.balances
    assert story(table.history()).pages[-1].worth == table.evening.ledger.worth
    assert not any(verdict.failed for verdict in verify(table.export().encode()))


@pytest.mark.parametrize("name", [name for name in EXPECTED if name != "stopped-gathering"])
def test_a_sheet_scores_the_same_and_its_dice_still_fit(name):
    data, right = (FOLDER / f"{name}.toml").read_bytes(), dict(EXPECTED[name]["balances"])
    if name == "stopped-betting":
        right["Anna"] += 5  # a sheet leaves out her sealed schedina, and its price
    assert read_sheet(data).evening.balances == right
    findings = [verdict.finding for verdict in verify(data)]
    assert findings.count("fits") == data.count(b"\nsecret = ")
