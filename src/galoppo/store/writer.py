"""One thread that commits whatever is queued together, so that tables share the disk's wait."""

import asyncio
import logging
import re
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from queue import SimpleQueue

from galoppo.rules import Refusal

from .database import connect

Statement = tuple[str, Sequence[object]]
_Job = tuple[Sequence[Statement], "asyncio.Future[None]"]

_log = logging.getLogger(__name__)

_ROW = re.compile(r"(?<= VALUES )\([?, ]+\)")
_MOST_ROWS = 150  # old versions of SQLite take 999 values a statement


def _merged(jobs: Sequence[Sequence[Statement]]) -> Iterator[Statement]:
    """Rows for the same `INSERT … VALUES` go in one statement, after everything else.

    Each call into SQLite gives up the interpreter's lock, and must wait to get it back.
    Jobs that are queued together are independent, so their order does not matter.
    """
    rows: dict[str, list[Sequence[object]]] = {}
    for job in jobs:
        if all(_ROW.search(sql) for sql, _ in job):
            for sql, values in job:
                rows.setdefault(sql, []).append(values)
        else:
            yield from job
    for sql, alike in rows.items():
        for first in range(0, len(alike), _MOST_ROWS):
            some, row = alike[first : first + _MOST_ROWS], _ROW.findall(sql)[0]
            yield sql.replace(row, ", ".join([row] * len(some)), 1), [*chain(*some)]


def commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    """All the statements or none; a failure is a refusal that says why."""
    try:
        if len(statements) == 1:
            connection.execute(*statements[0])
            return
        try:
            connection.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
                connection.execute(sql, values)
            connection.execute("COMMIT")
        finally:
            if connection.in_transaction:
                connection.execute("ROLLBACK")
    except sqlite3.IntegrityError as error:
        raise Refusal("changed_elsewhere") from error
    except sqlite3.Error as error:
        _log.error("Could not save: %s", error)
        raise Refusal("not_saved") from error


class Writer:
    def __init__(self, path: Path) -> None:
        self._connection = connect(path)
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._loop = asyncio.get_running_loop()
        self._thread = threading.Thread(target=self._run, name="galoppo-writer", daemon=True)
        self._thread.start()

    def write(self, statements: Sequence[Statement]) -> "asyncio.Future[None]":
        """Resolves once the statements are on the disk."""
        stored = self._loop.create_future()
        self._jobs.put((statements, stored))
        return stored

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()
        self._connection.close()

    def _run(self) -> None:
        stopping = False
        while not stopping:
            queued = [self._jobs.get()]
            while not self._jobs.empty():
                queued.append(self._jobs.get())
            stopping = None in queued
            if batch := [job for job in queued if job]:
                self._commit(batch)

    def _commit(self, batch: list[_Job]) -> None:
        failure = None
        try:
            commit(self._connection, list(_merged([job for job, _ in batch])))
        except Refusal as refusal:
            if refusal.code == "changed_elsewhere" and len(batch) > 1:
                for job in batch:  # only the table at fault should hear of it
                    self._commit([job])
                return
            failure = refusal.code
        self._loop.call_soon_threadsafe(_resolve, batch, failure)


def _resolve(batch: list[_Job], failure: str | None) -> None:
    for _, stored in batch:
        if stored.cancelled():
            continue
        if failure:
            stored.set_exception(Refusal(failure))
        else:
            stored.set_result(None)
