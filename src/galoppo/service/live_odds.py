"""Odds, and how much each throw matters, worked out away from the game while somebody looks."""

import asyncio
import logging
from weakref import WeakKeyDictionary

from galoppo.rules import Board, Evening, Refusal
from galoppo.rules.race import Race
from galoppo.table.live.devices import Device, send_to
from galoppo.table.live.messages import Odds
from galoppo.table.live.table import LiveTable
from galoppo.table.show.stakes import chips_on

from . import odds_jobs
from .jobs import Jobs

_log = logging.getLogger(__name__)


def _wanting_odds(table: LiveTable) -> list[Device]:
    return [device for device in table.devices if device.look.odds]


def _position(table: LiveTable) -> Race | None:
    """The race whose odds are wanted, if any are."""
    state = table.state
    wanted = (
        state.settings.show_odds
        and state.setup.dice != "results"
        and state.evening.phase in ("gate", "racing")
        and _wanting_odds(table)
    )
    return state.evening.race if wanted else None


def _unrated(table: LiveTable) -> Race | None:
    """The race whose next throw the show needs a level for, if it needs one."""
    evening = table.state.evening
    wanted = table.show.audience and table.state.setup.dice != "results"
    running = wanted and evening.phase in ("gate", "racing")
    return evening.race if running and not table.show.is_rated(evening.race) else None


def drama_question(evening: Evening) -> tuple[Board, Race, list[int], tuple[int, ...]]:
    assert evening.race
    chips = chips_on(evening)
    stakes = [chips[horse] for horse in range(len(evening.horses))]
    return evening.board, evening.race, stakes, evening.house.payouts


class LiveOdds:
    """Works on one table at a time, in turn, and skips positions that have passed."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._tables: dict[LiveTable, None] = {}
        self._latest: WeakKeyDictionary[LiveTable, tuple[Race, Odds]] = WeakKeyDictionary()
        self._serving: asyncio.Task[None] | None = None

    def look(self, table: LiveTable, device: Device) -> None:
        """A device has started or stopped showing odds."""
        latest = self._latest.get(table)
        if device.look.odds and latest and latest[0] is _position(table):
            device.send(latest[1])
        self.refresh(table)

    def refresh(self, table: LiveTable) -> None:
        """Queue the table, not the position: by its turn it may have moved on."""
        if not table.state.settings.show_odds:
            self._latest.pop(table, None)  # so that they are sent again when the host shows them
        if _position(table) or _unrated(table):
            self._tables[table] = None
            if self._serving is None or self._serving.done():
                self._serving = asyncio.create_task(self._serve())

    async def _serve(self) -> None:
        while self._tables:
            table = next(iter(self._tables))
            del self._tables[table]
            try:
                await self._rate(table)
                await self._send_odds(table)
            except Refusal as refusal:
                _log.warning("No odds for now: %s", refusal.code)

    async def _rate(self, table: LiveTable) -> None:
        if race := _unrated(table):
            question = drama_question(table.state.evening)
            table.rate(race, await self._jobs.compute(odds_jobs.drama_level, *question))

    async def _send_odds(self, table: LiveTable) -> None:
        race, evening = _position(table), table.state.evening
        if race is None or race is self._latest.get(table, (None,))[0]:
            return
        chances = await self._jobs.compute(odds_jobs.chances, evening.board, race)
        if race is _position(table):
            odds = Odds.of(evening, chances)
            self._latest[table] = race, odds
            send_to(_wanting_odds(table), odds)

    def close(self) -> None:
        if self._serving:
            self._serving.cancel()
