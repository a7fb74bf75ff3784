"""Processes beside the server."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress
from typing import TypeVar

from galoppo.rules import Refusal

T = TypeVar("T")


class Worker:
    """A process that is started when it is first needed, and again if it has died."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: Executor | None = None
        self._starting = asyncio.Lock()

    async def run(self, job: Callable[[], T]) -> T:
        for _ in range(2):  # Only a job finds out that the process has died.
            process = None
            try:
                async with self._starting:
                    # Starting one takes long enough to delay a roll, so a thread does it.
                    process = self._process = self._process or await asyncio.to_thread(self._start)
                return await asyncio.wrap_future(process.submit(job))
            except (BrokenExecutor, OSError):
                if self._process is process:  # Another job may have replaced it already.
                    self._process = None
        raise Refusal("server_busy")

    def close(self) -> None:
        if self._process:
            self._process.shutdown(cancel_futures=True)

    def _start(self) -> Executor:
        process = start_process(self._niceness)
        process.submit(int).result()
        return process


def cores() -> int:
    """Count the cores that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def start_process(niceness: int = 0) -> Executor:
    """The higher its `niceness`, the less time a process gets on a busy computer."""
    from concurrent.futures import ProcessPoolExecutor

    spawning = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(1, spawning, _prepare_process, (niceness,))


def limit_memory(most_bytes: int) -> None:
    """Make this process's allocations fail past a size. Only Linux enforces such a limit."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # A lower limit is already in force.
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))


def _prepare_process(niceness: int) -> None:
    """Make sure that the process never outlives the server, even if the server is killed."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
