"""A queue that shares a few workers fairly between the families that need them."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from galoppo.rules import Refusal

HALF_LIFE_SECONDS = 10


class Turns:
    """The next turn goes to the family that has used the least time lately.

    `at_once` jobs run together, and a family with much work delays another only by those.
    """

    def __init__(self, at_once: int, most_waiting: int | None = None) -> None:
        self._free, self._most_waiting = at_once, most_waiting
        self._waiting: dict[asyncio.Future[None], str] = {}
        self._used: dict[str, float] = {}
        self._halved_at = time.monotonic()

    @asynccontextmanager
    async def take(self, family: str) -> AsyncIterator[None]:
        """Wait for a turn. A full queue refuses the newest job of the family with most in it."""
        await self._wait(family)
        began = time.monotonic()
        try:
            yield
        finally:
            self._charge(family, time.monotonic() - began)
            self._pass_on()

    async def _wait(self, family: str) -> None:
        if self._free:
            self._free -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._waiting[turn] = family
        if self._most_waiting and len(self._waiting) > self._most_waiting:
            self._refuse_one()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled() and not turn.exception():
                self._pass_on()  # The turn had just come, so somebody else must have it.
            raise

    def _refuse_one(self) -> None:
        jobs = Counter(self._waiting.values())
        turn = max(reversed(self._waiting), key=lambda it: jobs[self._waiting[it]])
        del self._waiting[turn]
        if not turn.cancelled():
            turn.set_exception(Refusal("server_busy"))

    def _pass_on(self) -> None:
        while self._waiting:
            turn = min(self._waiting, key=lambda it: self._used.get(self._waiting[it], 0))
            del self._waiting[turn]
            if not turn.cancelled():
                turn.set_result(None)
                return
        self._free += 1

    def _charge(self, family: str, seconds: float) -> None:
        if halvings := int((time.monotonic() - self._halved_at) / HALF_LIFE_SECONDS):
            self._halved_at = time.monotonic()
            halved = ((key, used * 0.5**halvings) for key, used in self._used.items())
            self._used = {key: used for key, used in halved if used > 0.001}
        self._used[family] = self._used.get(family, 0) + seconds
