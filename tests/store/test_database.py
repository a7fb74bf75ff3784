"""Opening, refusing and copying the data folder."""

import asyncio
import errno
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest

from galoppo import rules
from galoppo.formats.sheet import read_sheet
from galoppo.server.storage import ThreadedStorage
from galoppo.service.storage import InlineStorage, can_write
from galoppo.store import database, games
from galoppo.store.database import connect, prepare
from galoppo.store.writer import commit, only_writer
from tests.command_line import galoppo
from tests.table.tables import Table


@pytest.fixture
def table(tmp_path):
    with closing(connect(prepare(tmp_path / "data"))) as connection:
        yield Table(database=connection).back_all(0).run_race()


def test_commits_wait_for_the_disk(tmp_path):
    with closing(connect(prepare(tmp_path))) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert connection.execute("PRAGMA synchronous").fetchone() == (2,)
        assert connection.execute("PRAGMA fullfsync").fetchone() == (1,)


@pytest.mark.parametrize("command", ["serve", "games", "export", "backup"])
@pytest.mark.parametrize("kind", ["newer", "not a database"])
def test_data_that_is_newer_or_foreign_is_refused_untouched(tmp_path, command, kind):
    path = prepare(tmp_path / "data")
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")
    if kind != "newer":
        path.write_bytes(b"shopping list\n" * 100)
    before = {file: file.read_bytes() for file in path.parent.iterdir()}
    extra = {"serve": ["--host", "127.0.0.1", "--no-browser"], "backup": [tmp_path / "copy"]}
    result = galoppo(command, *extra.get(command, []), "--data", path.parent)
    assert (result.exit_code, result.stdout) == (2, "") and kind in result.stderr
    assert {file: file.read_bytes() for file in path.parent.iterdir()} == before


def test_a_migration_is_applied_whole_or_not_at_all(table, tmp_path, monkeypatch):
    released, addition = database.MIGRATIONS, "CREATE TABLE later (x)"
    monkeypatch.setattr(database, "MIGRATIONS", (*released, (addition, "NOT SQL")))
    with pytest.raises(rules.Refusal, match="data_unusable"):
        prepare(tmp_path / "data")
    monkeypatch.setattr(database, "MIGRATIONS", (*released, (addition,)))
    prepare(tmp_path / "data")
    assert table.database.execute("PRAGMA user_version").fetchone() == (len(released) + 1,)
    assert table.load(table.code).state == table.state


def test_a_backup_made_during_play_works_as_a_data_folder(table, tmp_path):
    data, copy = tmp_path / "data", tmp_path / "copy"
    assert galoppo("backup", copy, "--data", data).exit_code == 0
    sheet = table.export()
    table.do("screen", rules.End())
    again = galoppo("backup", copy, "--data", data)
    assert again.exit_code == 2 and "already exists" in again.stderr
    assert galoppo("export", "--data", copy).stdout == sheet


def test_listing_and_exporting(table, tmp_path):
    data, sheet = tmp_path / "data", tmp_path / "sheet.toml"
    (line,) = galoppo("games", "--data", data).stdout.splitlines()
    assert line.startswith(table.code) and line.endswith("Anna, Bruno, Carla")
    assert galoppo("export", table.code.lower(), "-o", sheet, "--data", data).exit_code == 0
    assert read_sheet(sheet.read_bytes()).evening.balances == table.evening.balances
    for arguments, cause in [
        (["BCDFG", "--data", data], "no table"),
        (["-o", tmp_path, "--data", data], "Cannot write"),
        (["--data", tmp_path / "mistyped"], "no saved games"),
    ]:
        result = galoppo("export", *arguments)
        assert (result.exit_code, result.stdout) == (2, "") and cause in result.stderr
    assert not (tmp_path / "mistyped").exists()


def test_a_full_disk_is_called_that_and_spoils_no_file(table, tmp_path, monkeypatch):
    def no_room(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    stick = tmp_path / "stick"
    stick.mkdir()
    older = stick / "sheet.toml"
    older.write_text("last week's sheet")
    monkeypatch.setattr("os.fsync", no_room)
    for command in (["export", "-o", older], ["backup", stick]):
        result = galoppo(*command, "--data", tmp_path / "data")
        assert result.exit_code == 2 and "the disk is full" in result.stderr
        assert list(stick.iterdir()) == [older] and older.read_text() == "last week's sheet"


def test_a_database_with_no_room_to_grow_is_not_called_unusable(tmp_path, monkeypatch):
    def cramped(path):
        connection = connect(path)
        connection.execute("PRAGMA max_page_count = 1")
        return connection

    monkeypatch.setattr(database, "connect", cramped)
    with pytest.raises(rules.Refusal, match="disk_full"):
        prepare(tmp_path)


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM steps WHERE number = 11",
        "UPDATE steps SET events = 'x' WHERE number = 12",
        """UPDATE steps SET events = '[{"type":"turn_lost","horse":99}]' WHERE number = 12""",
        """UPDATE steps SET events = '[{"type":"corrected","since":1}]' WHERE number = 12""",
        "DELETE FROM steps",
        "UPDATE games SET format = 'one'",
    ],
)
def test_damage_is_named(table, damage):
    table.database.executescript(f"UPDATE games SET snapshot = NULL; {damage}")
    assert [game.fault for game in games.latest(table.database, 5)] == ["damaged"]
    with pytest.raises(rules.Refusal, match="game_damaged"):
        table.export()


def test_a_damaged_snapshot_or_summary_loses_nothing(table):
    table.database.execute("UPDATE games SET snapshot = '{}', summary = '?'")
    assert table.load(table.code).state == table.state
    assert games.describe(table.database, table.code).fault is None


def test_opening_a_long_evening_reads_only_its_latest_race():
    table = Table(house=rules.HouseRules(races=50)).run_race()
    for _ in range(49):
        table.do("screen", rules.NextRace())
        table.run_race()
    saved = table.load(table.code)
    assert len(saved.recent) == 4 and saved.state == table.state


def test_a_step_and_its_summary_are_stored_together_or_not_at_all(table):
    with pytest.raises(rules.Refusal, match="not_saved"):
        commit(
            table.database,
            [("INSERT INTO steps VALUES (?, ?, ?, ?)", ("OTHER", 1, "", "[]")), ("NOT SQL", ())],
        )
    assert not table.database.execute("SELECT * FROM steps WHERE game = 'OTHER'").fetchall()


def test_in_a_shared_commit_only_the_table_at_fault_is_refused(tmp_path):
    path = prepare(tmp_path)

    async def write(codes):
        writer = ThreadedStorage(path)
        with closing(connect(path)) as rival:  # holds the writer up, so that the jobs queue
            rival.execute("BEGIN IMMEDIATE")
            jobs = [writer.write([(games.INSERT_STEP, (code, 1, "", "[]"))]) for code in codes]
        results = await asyncio.gather(*jobs, return_exceptions=True)
        writer.close()
        return [result and result.code for result in results]

    assert asyncio.run(write(map(str, range(400)))) == [None] * 400
    assert asyncio.run(write(["A", "B", "7", "C"])) == [None, None, "changed_elsewhere", None]
    with closing(connect(path)) as connection:
        assert connection.execute("SELECT count(*) FROM steps").fetchone() == (403,)


@pytest.mark.parametrize("unfinished_first", [False, True])
def test_the_first_page_of_saved_games_takes_no_more_work_among_many(tmp_path, unfinished_first):
    def instructions(total):
        counted = []
        with closing(connect(prepare(tmp_path / str(total)))) as db:
            db.execute("BEGIN")
            rows = [(f"G{at}", at) for at in range(total)]
            db.executemany("INSERT INTO games VALUES (?, 1, ?, '{}', NULL)", rows)
            db.set_progress_handler(lambda: counted.append(1), 1)
            assert len(games.latest(db, 10, 0, unfinished_first)) == 10
        return len(counted)

    assert instructions(1000) == instructions(20)


def test_a_database_of_version_2_is_upgraded_whole(tmp_path, monkeypatch):
    row = ("BCDFG", 1, 5.0, "not JSON", None)
    with monkeypatch.context() as earlier:
        earlier.setattr(database, "MIGRATIONS", database.MIGRATIONS[:2])
        with closing(connect(prepare(tmp_path))) as db:
            db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?)", row)
    for path in (prepare(tmp_path), tmp_path / "database-2" / database.FILE_NAME):
        with closing(connect(path)) as db:
            assert db.execute("SELECT * FROM games").fetchall() == [row]


def test_a_commit_waits_until_another_writer_has_finished_its_checkpoint(tmp_path):
    path = prepare(tmp_path)
    with (
        closing(connect(path)) as one,
        closing(connect(path)) as other,
        ThreadPoolExecutor() as pool,
    ):
        with only_writer(one):
            waiting = pool.submit(commit, other, [(games.INSERT_STEP, ("A", 1, "", "[]"))])
            assert not wait([waiting], timeout=0.1).done
        waiting.result()
        assert one.execute("SELECT game FROM steps").fetchall() == [("A",)]


def test_storage_says_that_writing_fails_until_there_is_room_again(tmp_path):
    async def scenario(connection):
        storage = InlineStorage(connection)
        connection.execute("PRAGMA max_page_count = 1")
        with pytest.raises(rules.Refusal, match="not_saved"):
            await storage.write([(games.INSERT_STEP, ("A", 1, "", "x" * 50_000))])
        assert storage.failing and not await can_write(storage)
        connection.execute("PRAGMA max_page_count = 1000")
        assert await can_write(storage) and not storage.failing

    with closing(connect(prepare(tmp_path))) as connection:
        asyncio.run(scenario(connection))
