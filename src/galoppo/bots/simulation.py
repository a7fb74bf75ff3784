"""Many evenings between bots, shared among the cores.

Each evening has a seed of its own, made from the run's seed and its number, so the result does
not depend on which process plays it.
"""

import multiprocessing
import os
import random
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from itertools import islice

from galoppo.rules import Refusal

from .custom import Watched, find_bot
from .evening import IllegalMove, Lineup, play_evening
from .tally import Summary, Tally

RACES_A_BATCH = 100
PATIENCE_SECONDS = 10.0
MOST_JOBS = 61  # Windows can wait on no more processes than this


class BadEvening(Exception):
    """A bot failed in the evening with this `number`, counted from 1."""

    def __init__(self, number: int, cause: Refusal | IllegalMove) -> None:
        super().__init__(number, cause)
        self.number, self.cause = number, cause


def cores() -> int:
    """How many this process may use, which in a container can be fewer than the machine has."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def simulate(
    setup: Lineup,
    evenings: int,
    seed: int,
    jobs: int | None = None,
    progress: Callable[[int], None] = lambda played: None,
    patience: float = PATIENCE_SECONDS,
) -> Summary:
    """Play the evenings in `jobs` processes, telling `progress` how many are done.

    Raises `Refusal` for a bad setup and `BadEvening` for the first evening that a bot spoils,
    which includes thinking for more than `patience` seconds.
    """
    setup.first_race()
    size = max(1, RACES_A_BATCH // setup.house.races)
    starts = range(0, evenings, size)
    jobs = min(jobs or cores(), len(starts), MOST_JOBS)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _settle_in)
    batches = (
        pool.submit(_play_batch, setup, seed, range(start, min(evenings, start + size)), patience)
        for start in starts
    )
    tally = Tally()
    try:
        queued = deque(islice(batches, 4 * jobs))
        while queued:
            tally.add(queued.popleft().result())
            progress(tally.evenings)
            queued.extend(islice(batches, 1))
    except BrokenProcessPool as error:
        raise Refusal("bot_killed") from error
    finally:
        # A worker may hold a bot that will never answer, so none is waited for.
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        pool.shutdown()
    return tally.summary()


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    sys.stdout = sys.stderr  # a bot's prints must not end up inside the JSON
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play_batch(setup: Lineup, seed: int, numbers: range, patience: float) -> Tally:
    for name in setup.bots:
        find_bot(name)
    tally = Tally()

    def play() -> None:
        for number in numbers:
            random.seed(f"{seed}/{number}")  # for a bot that forgets to use its own generator
            tally.record(play_evening(setup, f"{seed}/{number}"))

    try:
        _supervise(ThreadPoolExecutor(1).submit(play), patience)
    except (Refusal, IllegalMove) as cause:
        raise BadEvening(numbers[tally.evenings] + 1, cause) from None
    return tally


def _supervise(playing: Future[None], patience: float) -> None:
    """Wait for the batch, unless a bot stays in one call for `patience` seconds."""
    seen = None
    while wait([playing], patience).not_done:
        thinking = Watched.thinking
        if thinking and thinking is seen:
            bot, method = thinking
            raise Refusal("bot_stuck", bot=bot, method=method, seconds=f"{patience:g}")
        seen = thinking
    playing.result()
