"""A process beside the server, and its jobs. NumPy is loaded there and never in the server."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import Executor

from galoppo.odds.results import Chances, LabReport
from galoppo.rules import Board, HouseRules
from galoppo.rules.race import Race


def start() -> Executor:
    from concurrent.futures import ProcessPoolExecutor

    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)


def _settle_in() -> None:
    """Yield the processor to the server, and never outlive it, even if it is killed."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def chances(board: Board, race: Race) -> tuple[Chances, ...]:
    from galoppo.odds.chances import chances

    return tuple(
        Chances(*(round(p, 4) for p in (c.first, c.second, c.third, c.lamed)))
        for c in chances(board, race)
    )


def lab(board: Board, horses: int, house: HouseRules) -> LabReport:
    from galoppo.odds.lab import report

    return report(board, horses, house)
