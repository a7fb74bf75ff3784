"""Keeping the computer and its screen awake while an evening is being played."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress

LOOK_SECONDS = 20
# The computer may sleep after this long without a move, which leaves time for dinner.
QUIET_SECONDS = 2 * 3600

Steps = Mapping[str, int]
"""The latest step of each table that is open on some device, by its code."""


class Wakefulness:
    """Asks the system to stay awake. Use it from one thread, which Windows ties the request to."""

    def __init__(self) -> None:
        self._request: ExitStack | None = None
        self._steps: Steps = {}
        self._last_move = 0.0

    def look(self, steps: Steps, now: float) -> None:
        if steps.items() - self._steps.items():
            self._last_move = now
        self._steps = steps
        if not steps or now - self._last_move > QUIET_SECONDS:
            self.release()
        elif self._request is None:
            self._request = ExitStack()
            with suppress(Exception):  # The game goes on even if the desktop refuses.
                from wakepy import keep

                self._request.enter_context(keep.presenting(on_fail="pass"))

    def release(self) -> None:
        request, self._request = self._request, None
        if request:
            with suppress(Exception):
                request.close()


@contextmanager
def awake_during_evenings(steps: Callable[[], Steps]) -> Iterator[None]:
    stopping = threading.Event()

    def watch() -> None:
        wakefulness = Wakefulness()
        while not stopping.wait(LOOK_SECONDS):
            wakefulness.look(steps(), time.monotonic())
        wakefulness.release()

    thread = threading.Thread(target=watch, name="galoppo-awake", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stopping.set()
        thread.join(2)
