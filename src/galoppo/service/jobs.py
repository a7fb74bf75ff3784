"""How the service gets slow work done. Jobs, arguments and results must survive pickling."""

import asyncio
from collections.abc import Callable
from contextvars import ContextVar
from typing import Protocol, TypeVar, TypeVarTuple

from galoppo.formats import photo

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

family = ContextVar("family", default="")
"""The key of whoever the running task works for. A server shares its workers out by this."""


class Jobs(Protocol):
    """Runs slow work. Any method may refuse with `server_busy`."""

    async def compute(
        self, job: Callable[[*Arguments], T], *arguments: *Arguments, heavy: bool = False
    ) -> T:
        """Run one of `odds_jobs`, which alone need NumPy. No other job waits for a `heavy` one."""

    async def compute_latest(self, choose: Callable[[], Callable[[], T]], heavy: bool) -> T:
        """Wait for a free worker, and only then call `choose` to get the job that it runs."""

    async def read_file(self, reader: Callable[[bytes], T], data: bytes) -> T:
        """Run `reader` on an uploaded sheet or board file."""

    async def replay_log(self, job: Callable[[], T], size: int) -> T:
        """Run a job that replays a log of `size` bytes."""

    async def check_backup(self, job: Callable[[], T]) -> T:
        """Run a job that reads a whole backup from the disk."""

    async def prepare_photo(self, data: bytes) -> photo.Photo:
        """Shrink an uploaded picture. Nothing else in the service needs Pillow."""


class InlineJobs:
    """Runs every job on the event loop, so tables wait while it runs."""

    async def compute(
        self, job: Callable[[*Arguments], T], *arguments: *Arguments, heavy: bool = False
    ) -> T:
        await asyncio.sleep(0)  # Commands get a turn between the jobs of a long series.
        return job(*arguments)

    async def compute_latest(self, choose: Callable[[], Callable[[], T]], heavy: bool) -> T:
        return await self.compute(choose())

    async def read_file(self, reader: Callable[[bytes], T], data: bytes) -> T:
        return reader(data)

    async def replay_log(self, job: Callable[[], T], size: int) -> T:
        return job()

    async def check_backup(self, job: Callable[[], T]) -> T:
        return job()

    async def prepare_photo(self, data: bytes) -> photo.Photo:
        return photo.read_photo(data)
