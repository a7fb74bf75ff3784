"""Keeping the computer and its screen awake while an evening is being played."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress

LOOK_SECONDS = 20
# Long enough for dinner between two races, and a page left open does not cost a night's power.
QUIET_SECONDS = 2 * 3600

Steps = Mapping[str, int]  # the latest step of each table that is open on some device


class Wakefulness:
    """Use it from one thread: Windows ties the request to the thread that made it."""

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
            with suppress(Exception):  # the game goes on, however a desktop says no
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
