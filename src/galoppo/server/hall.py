"""Every table of one server: loaded on demand, and out of memory again when idle."""

import asyncio
import hmac
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import closing
from random import Random, SystemRandom
from typing import TypeVar

from galoppo.rules import Refusal
from galoppo.store import games
from galoppo.store.database import connect
from galoppo.store.writer import Writer
from galoppo.table.live import LiveTable
from galoppo.table.log import Saved, Step
from galoppo.table.opening import new_code
from galoppo.table.state import Actor, TableState, hashed

from .config import Config
from .limits import Connections, PerAddress
from .odds_desk import OddsDesk

T = TypeVar("T")


class Hall:
    def __init__(self, config: Config) -> None:
        self.config = config
        self.writer = Writer(config.database)
        self.odds = OddsDesk()
        self.tables: dict[str, LiveTable] = {}
        self.connections = Connections(config.limits)
        self.creations = PerAddress(config.limits.creations_per_minute)
        self.imports = PerAddress(config.limits.imports_per_minute)
        self.importing = asyncio.Lock()  # uploads are read one at a time
        self.jobs = PerAddress(config.limits.jobs_per_minute)
        self._wrong_codes = PerAddress(config.limits.wrong_codes_per_minute)
        self._reader = connect(config.database)
        self._sweeper = asyncio.create_task(self._sweep())

    def random(self, purpose: str) -> Random:
        seed = self.config.seed
        return SystemRandom() if seed is None else Random(f"{seed}:{purpose}")

    def append(self, code: str, step: Step, state: TableState) -> Awaitable[None]:
        return self.writer.write(games.storing(code, step, state))

    def load(self, code: str) -> Saved:
        return games.load(self._reader, code)

    async def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """For reads that take long enough to hold up other tables."""

        def run() -> T:
            with closing(connect(self.config.database)) as connection:
                return query(connection)

        return await asyncio.to_thread(run)

    def actor(self, key: str, owner_key: str | None) -> Actor:
        owner = hmac.compare_digest(hashed(owner_key or ""), hashed(self.config.owner_key))
        return Actor(hashed(key), owner)

    def find(self, code: str, actor: Actor, address: str) -> LiveTable:
        """The table with this code. Whoever keeps guessing is admitted only where known."""
        guesses = self._wrong_codes[address]
        may_guess = actor.owner or guesses.available()
        try:
            table = self._table(code.strip().upper())
        except Refusal as refusal:
            if not may_guess:
                raise Refusal("too_many_guesses") from None
            if refusal.code == "no_such_table":
                guesses.spend()
            raise
        if not (may_guess or table.state.knows(actor.key)):
            raise Refusal("too_many_guesses")
        table.last_used = asyncio.get_running_loop().time()
        return table

    def _table(self, code: str) -> LiveTable:
        if code in self.tables:
            return self.tables[code]
        saved = self.load(code)
        self._require_room()
        return self._lay(code, saved)

    def _require_room(self) -> None:
        if len(self.tables) >= self.config.limits.open_tables:
            self._clear_idle(0)
        if len(self.tables) >= self.config.limits.open_tables:
            raise Refusal("too_many_tables", most=self.config.limits.open_tables)

    def _lay(self, code: str, saved: Saved) -> LiveTable:
        dice, bots = (self.random(f"{use}:{saved.state.step}") for use in ("dice", "bots"))
        table = LiveTable(code, saved, self, self.config.waits, self.odds.refresh, dice, bots)
        return self.tables.setdefault(code, table)

    async def open(self, first: Step, state: TableState) -> str:
        """Store a table's first step, and return its code."""
        self._require_room()
        code = new_code(SystemRandom())
        while games.exists(self._reader, code):
            code = new_code(SystemRandom())
        await self.append(code, first, state)
        self._lay(code, Saved(state, [first]))
        return code

    async def delete(self, code: str) -> None:
        await self.writer.write(games.deleting(code))
        if table := self.tables.pop(code, None):
            await table.dismiss(Refusal("no_such_table"))

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(self.config.limits.idle_seconds / 3)
            self._clear_idle(self.config.limits.idle_seconds)

    def _clear_idle(self, seconds: float) -> None:
        before = asyncio.get_running_loop().time() - seconds
        for code, table in list(self.tables.items()):
            if not table.busy and table.last_used <= before:
                self.tables.pop(code).close()

    def close(self) -> None:
        self._sweeper.cancel()
        for table in self.tables.values():
            table.close()
        self.odds.close()
        self.writer.close()
        self._reader.close()
