"""One thread that commits whatever is queued together, so that tables share the disk's wait."""

import asyncio
import logging
import sqlite3
import threading
from collections.abc import Sequence
from pathlib import Path
from queue import SimpleQueue

from galoppo.rules import Refusal

from .database import connect

Statement = tuple[str, Sequence[object]]
_Job = tuple[Sequence[Statement], "asyncio.Future[None]"]

_log = logging.getLogger(__name__)


def commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    """All the statements or none; a failure is a refusal that says why."""
    try:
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
            commit(self._connection, [statement for job, _ in batch for statement in job])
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
