"""Committing statements: all of them or none, and one process at a time."""

import logging
import sqlite3
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from galoppo.rules import Refusal

Statement = tuple[str, Sequence[object]]
"""A statement is its SQL and its values."""

_log = logging.getLogger(__name__)


def file_of(connection: sqlite3.Connection) -> str:
    """Return the path of the database, which is empty for one in memory."""
    return str(connection.execute("PRAGMA database_list").fetchall()[0][2])


@contextmanager
def only_writer(connection: sqlite3.Connection) -> Iterator[None]:
    """Keep every other process from writing to this database. Raises `OSError` after 5 seconds.

    SQLite's own locks let one process commit while another checkpoints the write-ahead log, and
    up to version 3.51.2 that can corrupt the database. So every commit and checkpoint runs here.
    """
    path = file_of(connection)
    if not path or sys.platform == "emscripten":
        yield
        return
    from filelock import FileLock

    with FileLock(f"{path}.lock").acquire(timeout=5, poll_interval=0.002):
        yield


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    with only_writer(connection):
        try:
            connection.execute("BEGIN IMMEDIATE")
            yield
            connection.execute("COMMIT")
        finally:
            if connection.in_transaction:
                connection.execute("ROLLBACK")


def commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    """Store all the statements or none. A failure is a refusal that says why."""
    try:
        with transaction(connection):
            for sql, values in statements:
                connection.execute(sql, values)
    except sqlite3.IntegrityError as error:
        raise Refusal("changed_elsewhere") from error
    except (sqlite3.Error, OSError) as error:
        _log.error("Could not save: %s", error)
        raise Refusal("not_saved") from error
