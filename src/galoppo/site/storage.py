"""SQLite in memory, kept in the browser as a copy of the database and a journal of later writes.

A roll adds one small entry to the journal. Each launch folds the journal into the copy, and so does
each deletion, since both still hold what was deleted.
"""

import asyncio
import pickle
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

from galoppo.rules import Refusal
from galoppo.service.storage import InlineStorage
from galoppo.store import backups, traces
from galoppo.store.database import FILE_NAME, MIGRATIONS, connect, prepare
from galoppo.store.writer import Statement, commit

from .browser import Browser


class JournalledStorage(InlineStorage):
    def __init__(self, connection: sqlite3.Connection, browser: Browser, current: bool) -> None:
        """`current` says that the browser's copy has this schema, so that entries can follow it."""
        super().__init__(connection)
        self._browser, self._current = browser, current
        self._writing = asyncio.Lock()

    async def write(self, statements: Sequence[Statement]) -> None:
        """Write to the journal first, so that a reload loses nothing that has been read."""
        entry = [(sql, tuple(row)) for sql, row in statements]
        dumped = pickle.dumps(entry, 5)
        async with self._writing:
            if not self._current:
                await self.store_copy()
            self.failing = not (self._current and await self._browser.append(dumped))
            if self.failing:
                raise Refusal("not_saved")
            commit(self.connection, entry)
            if traces.any_left(self.connection):
                traces.remove(self.connection)
                await self.store_copy()

    async def store_copy(self) -> None:
        if await self._browser.replace(b"".join(backups.chunks(self.connection))):
            self._current = True


async def open_storage(
    folder: Path, browser: Browser, database: bytes, journal: Iterable[bytes]
) -> JournalledStorage:
    """`database` is empty on a first visit. One from a newer Galoppo is refused untouched."""
    folder.mkdir(exist_ok=True)
    (folder / FILE_NAME).write_bytes(database)
    entries = list(journal)
    # Entries were written for the copy's schema, so they are replayed before any migration.
    with closing(connect(folder / FILE_NAME)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        for entry in entries:
            _replay(connection, entry)
    connection = connect(prepare(folder))
    storage = JournalledStorage(connection, browser, current=version == len(MIGRATIONS))
    if entries or 0 < version < len(MIGRATIONS):
        await storage.store_copy()
    return storage


def _replay(connection: sqlite3.Connection, entry: bytes) -> None:
    try:
        commit(connection, pickle.loads(entry))
    except Refusal as refusal:
        if refusal.code != "changed_elsewhere":  # Such an entry was refused the first time too.
            raise
