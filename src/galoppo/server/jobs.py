"""The service's slow work, on threads and in other processes, so that it holds up no table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import partial
from typing import TypeVar

from galoppo.formats import photo
from galoppo.rules import Refusal
from galoppo.service.jobs import Arguments, family

from .turns import Turns
from .worker import Worker, cores, limit_memory, start_process

T = TypeVar("T")

# The tables all share one core, and it is full before this many workers are.
MOST_ODDS_WORKERS = 4
# A busy server takes longer to hand out a job than a worker takes to do it. With only one job at
# a time, the workers stood idle while half of the odds at 500 tables were late.
ODDS_JOBS_AHEAD = 4
# Each of these holds a long log in memory while it waits.
MOST_LOGS_WAITING = 32
MOST_MEMORY_FOR_AN_UPLOAD = 2**30
# A busy thread slows every table, and a process takes most of a second to start.
MOST_BYTES_IN_A_THREAD = 64 * 1024
MOST_LOG_BYTES_IN_A_THREAD = 256 * 1024


class _Pool:
    """Up to `size` workers, shared fairly. A worker starts only when the others are all busy.

    Each is handed up to `depth` jobs at a time.
    """

    def __init__(
        self, size: int, niceness: int = 0, most_waiting: int | None = None, depth: int = 1
    ) -> None:
        self._jobs_held = {Worker(niceness): 0 for _ in range(size)}
        self._turns = Turns(size * depth, most_waiting)

    async def run(self, choose: Callable[[], Callable[[], T]]) -> T:
        async with self._turns.take(family.get()):
            worker = min(self._jobs_held, key=self._jobs_held.__getitem__)
            self._jobs_held[worker] += 1
            try:
                return await worker.run(choose())
            finally:
                self._jobs_held[worker] -= 1

    def close(self) -> None:
        for worker in self._jobs_held:
            worker.close()


class BackgroundJobs:
    """Each kind of work has its own queue, so that ordinary odds never wait for a long job.

    Rolls come first: the odds' workers have a lower priority than the server.
    Photos, backups and large files can take hundreds of megabytes, so each is read in a process
    of its own, one at a time, which gives the memory back when it ends.
    """

    def __init__(self) -> None:
        self._odds = _Pool(min(cores(), MOST_ODDS_WORKERS), niceness=15, depth=ODDS_JOBS_AHEAD)
        self._heavy_odds = _Pool(1, niceness=19)
        self._long_logs = _Pool(1, most_waiting=MOST_LOGS_WAITING)
        self._short_logs, self._photos, self._backups = Turns(1), Turns(1), Turns(1)
        self._small_files, self._large_files = Turns(1), Turns(1)

    async def compute(
        self, job: Callable[[*Arguments], T], *arguments: *Arguments, heavy: bool = False
    ) -> T:
        return await self.compute_latest(lambda: partial(job, *arguments), heavy)

    async def compute_latest(self, choose: Callable[[], Callable[[], T]], heavy: bool) -> T:
        return await (self._heavy_odds if heavy else self._odds).run(choose)

    async def replay_log(self, job: Callable[[], T], size: int) -> T:
        if size > MOST_LOG_BYTES_IN_A_THREAD:
            return await self._long_logs.run(lambda: job)
        return await _in_a_thread(self._short_logs, job)

    async def read_file(self, reader: Callable[[bytes], T], data: bytes) -> T:
        if len(data) <= MOST_BYTES_IN_A_THREAD:
            return await _in_a_thread(self._small_files, partial(reader, data))
        return await _in_a_process(self._large_files, partial(reader, data))

    async def check_backup(self, job: Callable[[], T]) -> T:
        return await _in_a_process(self._backups, partial(_with_limited_memory, job))

    async def prepare_photo(self, data: bytes) -> photo.Photo:
        job = partial(photo.read_photo, data)
        return await _in_a_process(self._photos, partial(_with_limited_memory, job))

    def close(self) -> None:
        for pool in (self._odds, self._heavy_odds, self._long_logs):
            pool.close()


async def _in_a_thread(turns: Turns, job: Callable[[], T]) -> T:
    async with turns.take(family.get()):
        return await asyncio.to_thread(job)


async def _in_a_process(turns: Turns, job: Callable[[], T]) -> T:
    def run() -> T:
        try:
            with start_process() as process:
                return process.submit(job).result()
        except (BrokenExecutor, OSError) as error:
            raise Refusal("server_busy") from error

    return await _in_a_thread(turns, run)


def _with_limited_memory(job: Callable[[], T]) -> T:
    limit_memory(MOST_MEMORY_FOR_AN_UPLOAD)
    return job()
