"""Starting a process beside the server."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import Executor
from contextlib import suppress


def start_process(low_priority: bool = False) -> Executor:
    """A low priority is for work that nobody waits for: on a busy computer it starves."""
    from concurrent.futures import ProcessPoolExecutor

    spawning = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(1, spawning, _prepare_process, (low_priority,))


def limit_memory(most_bytes: int) -> None:
    """Make this process's allocations fail past a size. Only Linux enforces such a limit."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # a lower limit is already in force
            resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, most_bytes))


def _prepare_process(low_priority: bool) -> None:
    """Make sure that the process never outlives the server, even if the server is killed."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if low_priority and hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
