"""The service's slow work, on threads and in other processes, so that it holds up no table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from typing import TypeVar

from galoppo.formats import photo
from galoppo.rules import Refusal
from galoppo.service.jobs import Arguments

from .worker import limit_memory, start_process

T = TypeVar("T")

MOST_WAITING = 32
MOST_BYTES_FOR_A_PHOTO = 2**30
# A busy thread slows every table, and a process takes most of a second to start.
MOST_BYTES_IN_A_THREAD = 64 * 1024
MOST_LOG_BYTES_IN_A_THREAD = 256 * 1024


class _Worker:
    """A process, started when first needed, that does jobs in turn."""

    def __init__(self, low_priority: bool = False) -> None:
        self._low_priority = low_priority
        self._process: Executor | None = None
        self._waiting, self._turn = 0, asyncio.Lock()

    async def run(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._waiting >= MOST_WAITING:
            raise Refusal("server_busy")
        self._waiting += 1
        try:
            async with self._turn:
                for _ in range(2):  # only a job finds out that the process has died
                    try:
                        # Starting one takes long enough to delay a roll, so a thread does it.
                        self._process = self._process or await asyncio.to_thread(self._start)
                        return await asyncio.wrap_future(self._process.submit(job, *arguments))
                    except (BrokenExecutor, OSError):
                        self._process = None
                raise Refusal("server_busy")
        finally:
            self._waiting -= 1

    def _start(self) -> Executor:
        process = start_process(self._low_priority)
        process.submit(int).result()
        return process

    def close(self) -> None:
        if self._process:
            self._process.shutdown(cancel_futures=True)


class BackgroundJobs:
    """Only the odds' worker loads NumPy. Long logs have another, so that no odds wait for them.

    Files are read one at a time, and so are photos. A large photo takes a few hundred megabytes,
    so each is decoded in a process of its own, which gives the memory back when it ends.
    """

    def __init__(self) -> None:
        self._odds, self._logs = _Worker(low_priority=True), _Worker()
        self._reading, self._recounting = asyncio.Lock(), asyncio.Lock()
        self._photos = ThreadPoolExecutor(1, "galoppo-photos")

    async def compute(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await self._odds.run(job, *arguments)

    async def recount(self, job: Callable[[], T], size: int) -> T:
        if size > MOST_LOG_BYTES_IN_A_THREAD:
            return await self._logs.run(job)
        async with self._recounting:
            return await asyncio.to_thread(job)

    async def read_file(self, reader: Callable[[bytes], T], data: bytes) -> T:
        async with self._reading:
            if len(data) <= MOST_BYTES_IN_A_THREAD:
                return await asyncio.to_thread(reader, data)
            return await asyncio.to_thread(_read_in_a_process, reader, data)

    async def prepare_photo(self, data: bytes) -> photo.Photo:
        return await asyncio.wrap_future(self._photos.submit(_read_in_a_process, _decode, data))

    def close(self) -> None:
        self._photos.shutdown(wait=False, cancel_futures=True)
        self._odds.close()
        self._logs.close()


def _decode(data: bytes) -> photo.Photo:
    limit_memory(MOST_BYTES_FOR_A_PHOTO)
    return photo.read_photo(data)


def _read_in_a_process(reader: Callable[[bytes], T], data: bytes) -> T:
    try:
        with start_process() as process:
            return process.submit(reader, data).result()
    except (BrokenExecutor, OSError) as error:
        raise Refusal("server_busy") from error
