"""A table that behaves as people with browsers do."""

import asyncio
import random
import time
from itertools import cycle

from .party import PHONES, SCREEN, Party

PING_SECONDS = 4
# These are averages. Five people bet at once, so their taps come as often as one person's throws.
SECONDS_TO_TAP = 1.2
CHEERS_PER_THROW = 0.3


class People(Party):
    """Every socket asks for the show and the odds, and each phone for deals at the gate.

    After each throw, the big screen needs the new odds and the next throw's drama by the time that
    its animation ends. `due` and `arrived` hold those times, by kind, race and number of rolls.
    """

    def __init__(self, *arguments, **setup):
        super().__init__(*arguments, **setup)
        self.roll_ms, self.due, self.arrived = [], {}, {}
        self.unanswered = 0
        self._looking, self._shown_at = False, 0.0

    def start_looking(self):
        self._looking = True
        for at in range(len(self.wires)):
            self._look(at)

    async def odds_arrived(self):
        """Waits until the big screen has the odds of the latest position, or the race is over."""

        def arrived():
            evening = self.view["evening"]
            if evening["phase"] not in ("gate", "racing"):
                return True
            return ("odds", evening["number"], self.view["race"]["rolls"]) in self.arrived

        await self._until(arrived)

    def _look(self, at):
        deals = at != SCREEN and self.view["evening"]["phase"] == "gate"
        wishes = {"odds": True, "show": True, "deals": deals, "big_screen": at == SCREEN}
        self.wires[at].send({"type": "look", **wishes})

    def hear(self, at, message):
        super().hear(at, message)
        if not (self._looking and message):
            return
        now, kind = time.perf_counter(), message["type"]
        if kind == "update":
            if any(event["type"] in ("betting_closed", "started") for event in message["events"]):
                self._look(at)
            if at == SCREEN:
                self._watch(message, now)
        elif kind in ("odds", "drama") and at == SCREEN:
            self.arrived.setdefault((kind, message["race"], message["rolls"]), now)
            self._news.set()

    def _watch(self, update, now):
        evening = self.view["evening"]
        self._shown_at = max(self._shown_at, now + _seconds_to_show(update))
        if evening["phase"] == "racing" and self.shown[update["step"]]:
            for kind in ("odds", "drama"):
                self.due[kind, evening["number"], self.view["race"]["rolls"]] = self._shown_at

    async def play(self):
        """Play until cancelled. Each tap follows the animation, after a moment's thought."""
        pinging = asyncio.create_task(self._ping())
        try:
            while True:
                thought = random.uniform(0.25, 1.75) * SECONDS_TO_TAP
                await asyncio.sleep(max(0, self._shown_at - time.perf_counter()) + thought)
                if self._shown_at < time.perf_counter():
                    await self._tap()
        except (ConnectionError, TimeoutError):
            self.unanswered += 1
        finally:
            pinging.cancel()

    async def _tap(self):
        throwing, began = self.view["evening"]["phase"] == "racing", time.perf_counter()
        if await self.act() and throwing:
            self.roll_ms.append((time.perf_counter() - began) * 1000)
            if random.random() < CHEERS_PER_THROW:
                seat = random.randrange(PHONES)
                cheer = {"type": "cheer", "player": seat, "horse": seat, "kind": "forza"}
                self.wires[seat].send(cheer)

    async def _ping(self):
        await asyncio.sleep(random.uniform(0, PING_SECONDS))
        for wire in cycle(self.wires):
            wire.send({"type": "ping"})
            await asyncio.sleep(PING_SECONDS / len(self.keys))


def _seconds_to_show(update):
    beats = (update.get("ceremony") or {}).get("beats", ())
    return sum(map(sum, update["timings"])) + sum(beat["seconds"] for beat in beats)
