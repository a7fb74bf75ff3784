"""Telling devices about the crowd, so that the work for one guest does not grow with the rest."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable
from math import inf

from ..pacing import PACES
from ..state import TableState
from ..viewers import Viewer, Viewers, encode
from . import messages as m
from .log import Crowd
from .standings import Standings

TICK_SECONDS = 0.33
LOUDEST = 4


class CrowdViewers:
    """Totals and cheers are merged, and go out at most once a tick."""

    def __init__(self, viewers: Viewers, now: Callable[[], tuple[Crowd, TableState]]) -> None:
        self._viewers, self._now = viewers, now
        self._loop = asyncio.get_running_loop()
        self._standings: Standings | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._totals = ""
        self._voices: Counter[tuple[int, m.CheerKind]] = Counter()
        self._first: dict[tuple[int, m.CheerKind], int] = {}
        self._cheered: dict[int, float] = {}

    @property
    def standings(self) -> Standings:
        if self._standings is None:
            crowd, state = self._now()
            night = state.setup.night
            self._standings = Standings(crowd, len(night.teams) if night else 0)
        return self._standings

    def outdate_standings(self) -> None:
        self._standings = None

    def welcome(self, viewer: Viewer) -> None:
        if self._totals:
            viewer.send(self._totals)
        else:
            self.tell_totals()
        # To a stranger too: its purse may have moved to another device while it slept.
        viewer.send(self._slip(viewer.actor.key))
        self.tell_soon()

    def tell_slips(self, keys: Iterable[str]) -> None:
        for key in keys:
            if devices := self._viewers.by_key.get(key):
                text = self._slip(key)
                for viewer in devices:
                    viewer.send(text)

    def _slip(self, key: str) -> str:
        crowd, _ = self._now()
        guest = crowd.by_key.get(key)
        if guest is None or crowd.guests[guest].removed:
            return encode(m.YourSlip(None, removed=guest is not None))
        return encode(m.YourSlip(self.standings.slip(crowd, guest)))

    def tell_totals(self) -> None:
        crowd, state = self._now()
        online = len(self._viewers.by_key.keys() & crowd.by_key.keys())
        text = encode(self.standings.totals(crowd, state, online))
        if text != self._totals:
            self._totals = text
            for viewer in self._viewers.connected:
                viewer.send(text)

    def tell_soon(self) -> None:
        self._timer = self._timer or self._loop.call_later(TICK_SECONDS, self._tick)

    def cheer(self, guest: int, cheer: m.GuestCheer) -> None:
        """One that comes too soon, or while cheers are muted, is dropped without a word."""
        settings, now = self._now()[1].settings, self._loop.time()
        if (
            settings.cheers
            and now >= self._cheered.get(guest, -inf) + PACES[settings.speed].cheer_gap
        ):
            self._cheered[guest] = now
            self._voices[cheer.horse, cheer.kind] += 1
            self._first.setdefault((cheer.horse, cheer.kind), guest)
            self.tell_soon()

    def _tick(self) -> None:
        self._timer = None
        self.tell_totals()
        crowd, state = self._now()
        cheers = tuple(
            m.Chorus(*cheer, voices, self.standings.line(crowd, guest, state.settings.guest_names))
            for cheer, voices in self._voices.most_common(LOUDEST)
            if not crowd.guests[guest := self._first[cheer]].removed
        )
        self._voices, self._first = Counter(), {}
        if cheers:
            text = encode(m.CrowdCheers(cheers))
            for viewer in self._viewers.connected:
                if viewer.big_screen:
                    viewer.send(text)

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
