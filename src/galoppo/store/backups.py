"""Backup files, which are whole databases: writing one, and checking one before it is opened."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from galoppo.rules import Refusal

from . import family_backups
from .database import MIGRATIONS, connect, copy_to, migrate

_CHUNK_BYTES = 2**18


def chunks(connection: sqlite3.Connection, family: str | None = None) -> Iterator[bytes]:
    """Write a backup of one `family`, or of everything, and return its content in pieces.

    Its temporary file is deleted when the last piece has been taken, or the iterator is dropped.
    """

    def pieces() -> Iterator[bytes]:
        with ExitStack() as stack:
            folder = Path(stack.enter_context(TemporaryDirectory(prefix="galoppo-")))
            if family:
                path = family_backups.copy_to(connection, folder, family)
            else:
                path = copy_to(connection, folder)
            file = stack.enter_context(path.open("rb"))
            yield b""
            while chunk := file.read(_CHUNK_BYTES):
                yield chunk

    started = pieces()
    next(started)  # The file is written now, while the connection is open.
    return started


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
