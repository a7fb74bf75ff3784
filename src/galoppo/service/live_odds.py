"""Odds, and how much each throw matters, worked out away from the game while somebody looks."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary

from galoppo.rules import Board, Evening, Refusal
from galoppo.rules.race import Race
from galoppo.table.live.devices import Device, send_to
from galoppo.table.live.messages import Odds
from galoppo.table.live.table import LiveTable
from galoppo.table.show.stakes import chips_on

from . import odds_jobs
from .jobs import Jobs, family

_log = logging.getLogger(__name__)


def _wanting_odds(table: LiveTable) -> list[Device]:
    return [device for device in table.devices if device.look.odds]


def _running(table: LiveTable) -> Race | None:
    """Return the race if it is at the gate or under way, and its rolls are known to the table."""
    evening = table.state.evening
    running = table.state.setup.dice != "results" and evening.phase in ("gate", "racing")
    return evening.race if running else None


def _needs_level(table: LiveTable) -> bool:
    race = _running(table)
    return bool(race and table.show.audience and not table.show.is_rated(race))


def level_arguments(evening: Evening) -> tuple[Board, Race, list[int], tuple[int, ...]]:
    assert evening.race
    chips = chips_on(evening)
    stakes = [chips[horse] for horse in range(len(evening.horses))]
    return evening.board, evening.race, stakes, evening.house.payouts


class LiveOdds:
    """A table has at most one job at a time, and positions that pass meanwhile are skipped."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._serving: dict[LiveTable, asyncio.Task[None]] = {}
        self._latest: WeakKeyDictionary[LiveTable, tuple[Race, Odds]] = WeakKeyDictionary()

    def look(self, table: LiveTable, device: Device) -> None:
        """Call this when a device has started or stopped showing odds."""
        if device.look.odds and (odds := self._current(table)):
            device.send(odds)
        self.refresh(table)

    def refresh(self, table: LiveTable) -> None:
        """Call this when the table has changed."""
        if not table.state.settings.show_odds:
            self._latest.pop(table, None)  # They are sent again when the host shows them.
        if table not in self._serving and (_needs_level(table) or self._needs_odds(table)):
            self._serving[table] = asyncio.create_task(self._serve(table))

    def close(self) -> None:
        for task in self._serving.values():
            task.cancel()

    def _current(self, table: LiveTable) -> Odds | None:
        race, odds = self._latest.get(table, (None, None))
        return odds if race is _running(table) else None

    def _needs_odds(self, table: LiveTable) -> bool:
        wanted = table.state.settings.show_odds and _running(table) and _wanting_odds(table)
        return bool(wanted) and not self._current(table)

    async def _serve(self, table: LiveTable) -> None:
        family.set(table.state.host)
        try:
            while (race := _running(table)) and (_needs_level(table) or self._needs_odds(table)):
                await self._assess(table, race)
        except Refusal as refusal:
            _log.warning("No odds for now: %s", refusal.code)
        finally:
            del self._serving[table]

    async def _assess(self, table: LiveTable, race: Race) -> None:
        def choose() -> Callable[[], odds_jobs.Assessment]:
            """The table may have moved on while it waited for its turn."""
            nonlocal race
            evening = table.state.evening
            race = _running(table) or race
            rating = level_arguments(evening) if _needs_level(table) else None
            position = (evening.board, race) if self._needs_odds(table) else None
            return partial(odds_jobs.assess, rating, position)

        heavy = odds_jobs.is_heavy(table.state.evening.board, race)
        level, chances = await self._jobs.compute_latest(choose, heavy)
        if level:
            table.rate(race, level)
        if chances and race is _running(table) and table.state.settings.show_odds:
            odds = Odds.of(table.state.evening, chances)
            self._latest[table] = race, odds
            send_to(_wanting_odds(table), odds)
