"""What is deleted is in no byte of the data folder."""

import asyncio
import shutil
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from galoppo.server.storage import ThreadedStorage
from galoppo.store import clubs, games, traces
from galoppo.store.database import FILE_NAME, connect, copy_to, prepare
from galoppo.store.writer import commit

RELEASED = Path(__file__).parents[1] / "fixtures" / "database-3" / FILE_NAME
JPEG = b"\xff\xd8\xff\xe0"


def holding(folder, text):
    files = (file for file in folder.rglob("*") if file.is_file())
    return sorted(str(file.relative_to(folder)) for file in files if text in file.read_bytes())


def test_an_upgrade_removes_what_earlier_releases_deleted_even_from_their_copies(tmp_path):
    (older := tmp_path / "database-2").mkdir()
    (served := tmp_path / "database-1").mkdir()
    (served / "owner.key").touch()
    for folder in (tmp_path, older, served):
        shutil.copy(RELEASED, folder)
    with closing(connect(tmp_path / FILE_NAME)) as release:
        release.execute("PRAGMA secure_delete = OFF")
        ((night,),) = release.execute("SELECT DISTINCT game FROM crowd").fetchall()
        commit(release, games.deleting(night))
    prepare(tmp_path)
    for name in (b"Ermenegildo", b"Festa", b'"Zoe"'):
        assert holding(tmp_path, name) == [str(Path("database-1", FILE_NAME))]
    assert len(holding(tmp_path, b"Biscotto")) == 4


def test_a_deletion_reaches_the_log_and_the_older_copy_while_the_server_runs(tmp_path):
    shutil.copy(RELEASED, tmp_path)

    async def scenario():
        with closing(ThreadedStorage(prepare(tmp_path))) as storage:
            (club,) = storage.read_now(clubs.every_id)
            await storage.write(
                [("INSERT INTO profiles VALUES (?, 'p', 'Ludovica', 0, 0, NULL)", (club,))]
            )
            every_game = [("DELETE FROM steps", ()), ("DELETE FROM games", ())]
            for deleting, texts in [
                ([("DELETE FROM profiles WHERE id = 'p'", ())], [b"Ludovica"]),
                (clubs.erasing(club), [b"Rossi"]),
                (every_game, [b"Anna", b"Zoe", b"Biscotto"]),
                ([("DELETE FROM boards", ())], [b"Cucina", JPEG]),
            ]:
                assert all(holding(tmp_path, text) for text in texts)
                await storage.write(deleting)
                assert [holding(tmp_path, text) for text in texts] == [[]] * len(texts)

    asyncio.run(scenario())


@pytest.mark.parametrize("large", [False, True])
def test_rows_that_moved_between_pages_leave_nothing_behind(tmp_path, monkeypatch, large):
    """A large database is rebuilt only when the server stops, but its backups are clean at once."""
    monkeypatch.setattr(traces, "QUICK_BYTES", 0 if large else 2**30)
    data, chance, codes = tmp_path / "data", Random(1), [f"G{at}" for at in range(150)]
    gone = chance.sample(codes, 50)

    def left(folder):
        content = b"".join(file.read_bytes() for file in folder.iterdir())
        return [code for code in gone if f"<{code}>".encode() in content]

    async def scenario():
        with closing(ThreadedStorage(prepare(data))) as storage:
            rows = [("INSERT INTO games VALUES (?, 1, 0, '', NULL)", (code,)) for code in codes]
            rows += [
                (games.INSERT_STEP, (code, n, "", f"<{code}>" + "x" * chance.choice([50, 900])))
                for first in range(0, len(codes), 3)
                for n in range(1, 100)
                for code in codes[first : first + 3]
            ]
            await storage.write(rows)
            await storage.write([statement for code in gone for statement in games.deleting(code)])
            await storage.read(lambda db: copy_to(db, tmp_path / "backup"))
            assert left(tmp_path / "backup") == []
            assert large or left(data) == []

    asyncio.run(scenario())
    assert left(data) == []


def test_a_reader_delays_the_removal_and_refuses_no_deletion(tmp_path):
    shutil.copy(RELEASED, tmp_path)
    path = prepare(tmp_path)
    with closing(connect(path)) as writer, closing(connect(path)) as reader:
        reader.execute("BEGIN")
        commit(writer, clubs.erasing(*clubs.every_id(reader)))
        assert not traces.remove(writer)
        reader.execute("COMMIT")
        assert traces.remove(writer) and holding(tmp_path, b"Rossi") == []
