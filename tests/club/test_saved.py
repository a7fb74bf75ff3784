"""Clubs and the data folder: the first release's games, the upgrade, backups and the command."""

import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from galoppo.club import changes as c
from galoppo.store.database import FILE_NAME, MIGRATIONS, prepare
from tests.club.family import Family
from tests.command_line import galoppo
from tests.store.test_format_1 import EXPECTED, FOLDER

# Ends the process, with no clean-up, as the first statement that holds these words begins.
KILLED_AT = """
import os, pathlib, sys
from galoppo.store import database

def connect(path, connect=database.connect):
    connection = connect(path)
    if sys.argv[2] == path.name:
        os._exit(9)
    connection.set_trace_callback(lambda sql: sys.argv[2] in sql and os._exit(9))
    return connection

database.connect = connect
database.prepare(pathlib.Path(sys.argv[1]))
"""


def printed(*arguments):
    result = galoppo(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def content(path):
    with closing(sqlite3.connect(path)) as db:
        tables = ("games", "steps", "boards", "photos")
        rows = [db.execute(f"SELECT * FROM {table}").fetchall() for table in tables]
        return db.execute("PRAGMA user_version").fetchone()[0], rows


@pytest.mark.parametrize("moment", ["partial", "CREATE TABLE profiles", "COMMIT", "journal_mode"])
def test_the_upgrade_keeps_a_copy_first_and_survives_a_kill(tmp_path, moment):
    shutil.copy(FOLDER / FILE_NAME, tmp_path)
    _, rows = content(tmp_path / FILE_NAME)
    assert subprocess.call([sys.executable, "-c", KILLED_AT, tmp_path, moment]) == 9
    assert (tmp_path / "database-1" / FILE_NAME).exists() == (moment != "partial")
    assert content(prepare(tmp_path)) == (len(MIGRATIONS), rows)
    assert content(tmp_path / "database-1" / FILE_NAME) == (1, rows)


def test_a_first_release_game_is_credited_afterwards_and_a_backup_holds_the_club(run, tmp_path):
    shutil.copy(FOLDER / FILE_NAME, tmp_path)
    assert json.loads(printed("club", "--json", "--data", tmp_path))["profiles"] == []
    assert "no club" in printed("club", "--data", tmp_path)
    game = EXPECTED["evening-played-out"]
    winner = max(game["balances"], key=game["balances"].get)

    async def scenario(service):
        family = await Family(service, owner=True).found()
        await family.change(c.SetProfile("[red]Zia", 3), c.AddEvening(game["code"]))
        aunt = (await family.people())["[red]Zia"]
        assert aunt.evenings == 0
        await family.change(c.CreditSeat(game["code"], winner, aunt.id))

    run(scenario)
    printed("backup", tmp_path / "copy", "--data", tmp_path)
    (aunt,) = json.loads(printed("club", "--json", "--data", tmp_path / "copy"))["profiles"]
    assert (aunt["name"], aunt["evenings"], aunt["wins"]) == ("[red]Zia", 1, 1)
    shown = printed("club", "--data", tmp_path / "copy")
    assert "1. [red]Zia" in shown and "Furia" in shown


def test_a_damaged_game_or_result_leaves_the_rest_of_the_club_readable(run):
    async def scenario(service):
        family = Family(service)
        await family.found(await family.evening("Anna", "Bruno"))
        damaged = await family.evening("Anna", "Bruno")
        assert (await family.people())["Anna"].wins == 2
        service.storage.connection.execute("UPDATE evenings SET result = '{'")
        service.storage.connection.execute(
            "UPDATE steps SET events = '[1]' WHERE game = ?", [damaged]
        )
        assert (await family.people())["Anna"].wins == 1
        assert len(await service.clubs.clubs(family.actor)) == 1

    run(scenario)
