"""The table that says which game or board uses which photo."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from galoppo.store import boards, games, photos
from galoppo.store.database import connect, prepare
from galoppo.store.writer import commit
from galoppo.table.game.state import Actor

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(params=["database-2", "database-3"])
def database(request, tmp_path):
    with closing(connect(prepare(shutil.copytree(FIXTURES / request.param, tmp_path / "d")))) as it:
        yield it


def test_an_older_releases_photo_stays_with_its_maker_until_its_board_and_games_go(database):
    owner = Actor("", True)
    board = next(it for it in boards.visible(database, owner) if it.course.layout.photo)
    maker, name = Actor(board.creator, False), board.course.layout.photo
    assert board in boards.visible(database, maker) and photos.is_visible(database, maker, name)
    assert not photos.is_visible(database, Actor("a stranger", False), name)
    for (code,) in database.execute("SELECT code FROM games").fetchall():
        raced_on = games.load(database, code).state.setup.course.layout.photo
        assert photos.of_game(database, code) == raced_on
        commit(database, games.deleting(code))
    assert photos.exists(database, name)
    commit(database, boards.deleting(board.id))
    assert not photos.exists(database, name)


def test_uploading_a_photo_and_deleting_a_board_read_no_game(database):
    read = set()

    def note(action, table, *_):
        if action == sqlite3.SQLITE_READ:
            read.add(table)
        return sqlite3.SQLITE_OK

    database.set_authorizer(note)
    commit(database, [*photos.adding("a" * 64, b"jpeg", "key"), *boards.deleting("any")])
    assert "photo_uses" in read and read.isdisjoint({"games", "steps"})
