"""Work that many devices ask for at the same moment, done once for them all."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class SharedWork(Generic[T]):
    """An answer is kept for `seconds` after it is ready. A failure is not kept."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._tasks: dict[Hashable, asyncio.Task[T]] = {}

    async def get(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, T]]) -> T:
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(work())
            self._tasks[key].add_done_callback(lambda task: self._expire(key, task))
        # A caller that is cancelled must not cancel the work for the others.
        return await asyncio.shield(self._tasks[key])

    def clear(self) -> None:
        self._tasks.clear()

    def _expire(self, key: Hashable, task: "asyncio.Task[T]") -> None:
        if self._seconds and not task.cancelled() and not task.exception():
            task.get_loop().call_later(self._seconds, self._forget, key, task)
        else:
            self._forget(key, task)

    def _forget(self, key: Hashable, task: "asyncio.Task[T]") -> None:
        if self._tasks.get(key) is task:
            del self._tasks[key]
