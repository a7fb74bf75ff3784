"""The service's slow work, on threads and in other processes, so that it holds up no table."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from typing import TypeVar

from galoppo.formats import photo
from galoppo.rules import Refusal
from galoppo.service.jobs import Arguments

from .worker import start_process

T = TypeVar("T")

MOST_WAITING = 32
# A busy thread slows every table, and a process takes most of a second to start.
MOST_BYTES_IN_A_THREAD = 64 * 1024


class BackgroundJobs:
    """One worker process, started when first needed, computes in turn. Only it loads NumPy.

    Files are read one at a time, and so are photos: a large one takes a few hundred megabytes.
    """

    def __init__(self) -> None:
        self._worker: Executor | None = None
        self._waiting = 0
        self._computing, self._reading = asyncio.Lock(), asyncio.Lock()
        self._photos = ThreadPoolExecutor(1, "galoppo-photos")

    async def compute(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        if self._waiting >= MOST_WAITING:
            raise Refusal("server_busy")
        self._waiting += 1
        try:
            async with self._computing:
                # Starting a process takes long enough to delay a roll, so a thread does it.
                self._worker = self._worker or await asyncio.to_thread(_running_process)
                return await asyncio.wrap_future(self._worker.submit(job, *arguments))
        except (BrokenExecutor, OSError) as error:
            self._worker = None
            raise Refusal("server_busy") from error
        finally:
            self._waiting -= 1

    async def read_file(self, reader: Callable[[bytes], T], data: bytes) -> T:
        async with self._reading:
            if len(data) <= MOST_BYTES_IN_A_THREAD:
                return await asyncio.to_thread(reader, data)
            return await asyncio.to_thread(_read_in_a_process, reader, data)

    async def prepare_photo(self, data: bytes) -> photo.Photo:
        return await asyncio.wrap_future(self._photos.submit(photo.read_photo, data))

    def close(self) -> None:
        self._photos.shutdown(wait=False, cancel_futures=True)
        if self._worker:
            self._worker.shutdown(cancel_futures=True)


def _running_process() -> Executor:
    process = start_process()
    process.submit(int).result()
    return process


def _read_in_a_process(reader: Callable[[bytes], T], data: bytes) -> T:
    try:
        with start_process() as process:
            return process.submit(reader, data).result()
    except (BrokenExecutor, OSError) as error:
        raise Refusal("server_busy") from error
