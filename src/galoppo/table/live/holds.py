"""Keeping the sale of late tickets fair, by making some commands wait for the screens."""

import asyncio
from collections.abc import Coroutine
from random import Random

from galoppo.rules import BuyTicket
from galoppo.table.game.requests import Request, Throw
from galoppo.table.show.pacing import tickets_wanted

from .stored_game import StoredGame
from .timetable import Timetable

_AFTER_BUYERS = 0.02


class Holds:
    """A device hears of a roll before its screen has shown it, and a program could act on that.

    So a purchase that arrives in between counts as made at the moment when the roll has been
    shown. Purchases from different devices are then ordered by lot, and knowing first gains
    nothing. While tickets are wanted, a throw also waits for the screens, so that nobody can cut
    short the others' time to buy.
    """

    def __init__(self, game: StoredGame, timetable: Timetable, rng: Random) -> None:
        self._game, self._timetable, self._rng = game, timetable, rng
        self._buyers: dict[str, list[asyncio.Future[None]]] = {}
        self._answering: set[asyncio.Task[None]] = set()

    def must_wait(self, request: Request) -> bool:
        state, clock = self._game.state, self._timetable
        if isinstance(request, BuyTicket) and state.setup.dice == "digital":
            return bool(self._buyers) or clock.now() < clock.roll_shown
        if isinstance(request, Throw) and (self._buyers or clock.now() < clock.shown):
            opens_sale = request.turn == 1 and state.evening.house.tickets is not None
            return opens_sale or tickets_wanted(state)
        return False

    async def wait(self, key: str, request: Request) -> None:
        """Return once the request of the device with this key may be carried out."""
        if not self.must_wait(request):
            return
        loop, clock = asyncio.get_running_loop(), self._timetable
        if isinstance(request, Throw):
            await asyncio.sleep(max(0, clock.shown - clock.now()) + _AFTER_BUYERS)
            return
        if not self._buyers:
            loop.call_at(clock.roll_shown, self._release_buyers)
        released: asyncio.Future[None] = loop.create_future()
        self._buyers.setdefault(key, []).append(released)
        await released

    def answer_later(self, answering: Coroutine[None, None, None]) -> None:
        """Answer a command that waits, without keeping the device's next messages behind it."""
        task = asyncio.create_task(answering)
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)

    def _release_buyers(self) -> None:
        devices, self._buyers = list(self._buyers.values()), {}
        self._rng.shuffle(devices)
        for released in (future for futures in devices for future in futures):
            if not released.done():
                released.set_result(None)
