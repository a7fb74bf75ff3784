"""The service's storage, on threads, so that no table waits for another's disk."""

import asyncio
import threading
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TypeVar

from galoppo.rules import Refusal
from galoppo.service.storage import Query
from galoppo.store import traces
from galoppo.store.database import connect
from galoppo.store.writer import Statement, commit

T = TypeVar("T")
_Job = tuple[Sequence[Statement], "asyncio.Future[None]"]

# Every table waits while SQLite copies its log into the database. At its usual 1,000 pages, a
# busy server does so every two seconds. This many make a log of 16 MB.
CHECKPOINT_PAGES = 4000
RETRY_SECONDS = 2


class ThreadedStorage:
    """One thread commits all the queued writes together, so that they share one disk sync."""

    def __init__(self, path: Path) -> None:
        self._path, self._reader, self._writer = path, connect(path), connect(path)
        self._writer.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")
        self.failing, self._traces_left = False, False
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._loop = asyncio.get_running_loop()
        self._thread = threading.Thread(target=self._run, name="galoppo-writer", daemon=True)
        self._thread.start()

    def write(self, statements: Sequence[Statement]) -> "asyncio.Future[None]":
        stored = self._loop.create_future()
        self._jobs.put((statements, stored))
        return stored

    async def read(self, query: Query[T]) -> T:
        def run() -> T:
            with closing(connect(self._path)) as connection:
                return query(connection)

        return await asyncio.to_thread(run)

    def read_now(self, query: Query[T]) -> T:
        return query(self._reader)

    def close(self) -> None:
        self._jobs.put(None)
        self._thread.join()
        self._reader.close()
        traces.remove(self._writer, thorough=True)
        self._writer.close()

    def _run(self) -> None:
        stopping = False
        while not stopping:
            try:
                queued = [self._jobs.get(timeout=RETRY_SECONDS if self._traces_left else None)]
            except Empty:
                self._traces_left = not traces.remove(self._writer)
                continue
            while not self._jobs.empty():
                queued.append(self._jobs.get())
            stopping = None in queued
            if batch := [job for job in queued if job]:
                self._commit(batch)

    def _commit(self, batch: list[_Job]) -> None:
        failure = None
        try:
            commit(self._writer, [statement for job, _ in batch for statement in job])
        except Refusal as refusal:
            if refusal.code == "changed_elsewhere" and len(batch) > 1:
                for job in batch:  # Retry each alone, so that only the stale one is refused.
                    self._commit([job])
                return
            failure = refusal.code
        self.failing = failure == "not_saved"
        if not (failure or self._traces_left) and traces.any_left(self._writer):
            self._traces_left = not traces.remove(self._writer)
        self._loop.call_soon_threadsafe(_resolve, batch, failure)


def _resolve(batch: list[_Job], failure: str | None) -> None:
    for _, stored in batch:
        if stored.cancelled():
            continue
        if failure:
            stored.set_exception(Refusal(failure))
        else:
            stored.set_result(None)
