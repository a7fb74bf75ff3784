"""Backup files. A backup is a database, and so is a club's export, which holds only that club."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from galoppo.rules import Refusal
from galoppo.rules import events as e
from galoppo.table import events as te
from galoppo.table.log import Step, fold

from . import club_rows, crowds, games, restoring
from .database import FILE_NAME, MIGRATIONS, connect, copy_to, migrate
from .disk import writing
from .writer import Statement

MEDIA_TYPE = "application/vnd.sqlite3"
_CHUNK_BYTES = 2**18


def chunks(connection: sqlite3.Connection, club: str | None = None) -> Iterator[bytes]:
    """Write a backup, or one club's export, to a temporary file, and return its content in pieces.

    The file is deleted when the last piece has been taken, or when the iterator is dropped.
    """

    def pieces() -> Iterator[bytes]:
        with TemporaryDirectory(prefix="galoppo-") as name:
            folder = Path(name)
            path = _export(connection, club, folder) if club else copy_to(connection, folder)
            with path.open("rb") as file:
                yield b""
                while chunk := file.read(_CHUNK_BYTES):
                    yield chunk

    started = pieces()
    next(started)  # The file is written now, while the connection is open.
    return started


def _export(connection: sqlite3.Connection, club: str, folder: Path) -> Path:
    path = folder / FILE_NAME
    with writing(path), closing(connect(path)) as export, ExitStack() as reading:
        connection.execute("BEGIN")
        reading.callback(connection.execute, "ROLLBACK")
        if (rows := club_rows.read(connection, club)) is None:
            raise Refusal("no_such_club")
        export.execute("BEGIN")
        migrate(export, 0)
        for code in rows.evenings:
            for statement in _without_secrets(connection, code):
                export.execute(*statement)
        codes = {code: code for (code,) in export.execute("SELECT code FROM games")}
        rows = rows.under(codes | rows.kept_codes()).without_keys()
        export.execute(*club_rows.inserting("clubs", rows.club))
        for statement in club_rows.inserting_contents(rows):
            export.execute(*statement)
        for statement in restoring.adding_photos(connection, export):
            export.execute(*statement)
        export.execute("COMMIT")
    return path


def _without_secrets(connection: sqlite3.Connection, code: str) -> list[Statement]:
    """Copy a game up to its last payout. A race under way has secret dice and sealed schedine."""
    with suppress(Refusal):
        stored = games.stored_log(connection, code)
        steps = games.read_log(code, stored)
        if last := max((step.number for step in steps if _ends_a_race(step)), default=0):
            query = "SELECT updated FROM games WHERE code = ?"
            ((updated,),) = connection.execute(query, (code,)).fetchall()
            guests = [row for row in crowds.stored_log(connection, code) if row[1] <= last]
            return [
                *((games.INSERT_STEP, (code, n, id_, events)) for n, events, id_ in stored[:last]),
                games.summing_up(code, fold(None, steps[:last]), False, updated),
                *crowds.copying(code, guests),
            ]
    return []


def _ends_a_race(step: Step) -> bool:
    marks = (e.BettingOpened, te.Corrected, e.RaceEnded, e.Ended)
    found = [event for event in step.events if isinstance(event, marks)]
    return bool(found) and isinstance(found[-1], e.RaceEnded | e.Ended)


def check(path: Path, name: str) -> None:
    """Refuse a file that is not a whole backup, and bring an older one up to today's schema."""
    with closing(connect(path)) as backup:
        ((version,),) = backup.execute("PRAGMA user_version").fetchall()
        backup.execute("SELECT 1 FROM games")  # Any empty file would pass for a database.
        if version > len(MIGRATIONS):
            raise Refusal("data_newer", path=name)
        if version < 1 or backup.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise Refusal("not_a_backup", file=name)
        backup.execute("BEGIN")
        migrate(backup, version)
        backup.execute("COMMIT")


def is_club_export(path: Path) -> bool:
    """This is safe to ask of a stranger's file: nothing is read unless the schema is Galoppo's."""
    schema = "SELECT type, name, sql FROM sqlite_master"
    with (
        suppress(sqlite3.Error),
        closing(connect(path)) as file,
        closing(sqlite3.connect(":memory:")) as model,
    ):
        ((version,),) = file.execute("PRAGMA user_version").fetchall()
        for migration in MIGRATIONS[:version]:
            for statement in migration:
                model.execute(statement)
        if set(file.execute(schema)) == set(model.execute(schema)):
            query = "SELECT (SELECT count(*) FROM clubs), (SELECT count(*) FROM club_hosts)"
            return bool(file.execute(query).fetchall() == [(1, 0)])
    return False
