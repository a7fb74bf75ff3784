"""The tables in memory: loaded on demand, and unloaded again when idle."""

import asyncio
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from random import SystemRandom

from galoppo.rules import Refusal
from galoppo.store import families, games, guest_logs
from galoppo.table.game.guest_log import GuestRow, SavedGuests
from galoppo.table.game.log import Saved, Step
from galoppo.table.game.opening import new_code
from galoppo.table.game.state import TableState
from galoppo.table.live.devices import send_to
from galoppo.table.live.messages import Refused
from galoppo.table.live.stored_game import Change
from galoppo.table.live.table import LiveTable

from .jobs import Jobs
from .occupancy import Occupancy
from .options import Options
from .quotas import Quotas
from .shared_work import SharedWork
from .storage import Storage, can_write


class LoadedTables:
    def __init__(
        self,
        storage: Storage,
        jobs: Jobs,
        options: Options,
        quotas: Quotas,
        on_change: Callable[[LiveTable], None],
    ) -> None:
        self.by_code: dict[str, LiveTable] = {}
        self.occupancy = Occupancy(options.limits, options.at_home)
        self._storage, self._options, self._on_change = storage, options, on_change
        self._jobs, self._quotas = jobs, quotas
        self._last_used: dict[str, float] = {}
        self._loading = SharedWork[None](0)
        self._replayed: dict[str, SavedGuests] = {}
        self._unloading = asyncio.create_task(self._keep_unloading())
        self._following = asyncio.create_task(self._keep_following())

    def append(self, code: str, change: Change) -> Awaitable[None]:
        step = games.storing(code, change.step, change.after) if change.step else []
        statements = guest_logs.storing(code, change.rows) + step
        if not self._options.at_home:
            devices = self.by_code[code].devices if code in self.by_code else ()
            address = next((device.actor.address for device in devices), "")
            self._quotas.count_move(address, code, families.size_of(statements))
        return self._storage.write(statements)

    async def can_write(self) -> bool:
        return await can_write(self._storage)

    def load(self, code: str) -> Saved:
        return self._storage.read_now(lambda db: games.load(db, code))

    def exists(self, code: str) -> bool:
        return self._storage.read_now(lambda db: games.exists(db, code))

    def load_guests(self, code: str) -> SavedGuests | None:
        replayed = self._replayed.pop(code, None)
        return replayed or self._storage.read_now(lambda db: guest_logs.load(db, code))

    async def prepare(self, code: str) -> None:
        """Load a game that has guests in the background, since `find` would make other tables wait.

        Devices that ask at the same time share one replay. Any fault is left for `find` to raise.

        A hall that reconnects shares one replay. If anything is wrong, `find` says what.
        """
        code = code.strip().upper()
        if code in self.by_code:
            return
        with suppress(Refusal):
            if self._last_guest_row(code):
                await self._loading.get(code, partial(self._load_with_guests, code))

    async def _load_with_guests(self, code: str) -> None:
        steps, rows = await self._storage.read(
            lambda db: (games.stored_log(db, code), guest_logs.stored_log(db, code))
        )
        size = sum(len(step[1]) for step in steps) + sum(len(row[2]) for row in rows)
        guests = await self._jobs.replay_log(partial(guest_logs.replayed, code, steps, rows), size)
        saved = self.load(code)
        # Another process may have played on meanwhile.
        current = (saved.state.step, self._last_guest_row(code)) == (len(steps), len(rows))
        if current and code not in self.by_code:
            self._replayed[code] = guests
            self._add(code, saved)

    def _last_guest_row(self, code: str) -> int:
        return self._storage.read_now(lambda db: guest_logs.last_row(db, code))

    def find(self, code: str) -> LiveTable:
        """Return the table with this code, for whoever has passed the door. It counts as used."""
        code = code.strip().upper()
        if code in self.by_code:
            _reload_if_behind(self.by_code[code], self._last_steps([code]).get(code, 0))
        else:
            self._add(code, self.load(code))
        self._last_used[code] = asyncio.get_running_loop().time()
        return self.by_code[code]

    async def create(
        self, first: Step, state: TableState, guest_rows: Sequence[GuestRow] = (), address: str = ""
    ) -> str:
        """Store a table's first step, and return its code."""
        self.occupancy.require_room_for_table(address, state.host)
        code = self._unused_code()
        await self._storage.write(
            games.storing(code, first, state) + guest_logs.storing(code, guest_rows)
        )
        if guest_rows:
            await self.prepare(code)
        if code not in self.by_code:
            self._add(code, Saved(state, [first]))
        return code

    async def delete(self, code: str) -> None:
        await self._storage.write(games.deleting(code))
        if code in self.by_code:
            self._dismiss(code)

    def close(self) -> None:
        self._unloading.cancel()
        self._following.cancel()
        for table in self.by_code.values():
            table.close()

    def _unused_code(self) -> str:
        code = new_code(SystemRandom(), self._options.code_length)
        return self._unused_code() if self.exists(code) else code

    def _add(self, code: str, saved: Saved) -> None:
        options, step = self._options, saved.state.step
        if len(self.by_code) >= options.limits.open_tables:
            self._unload_idle(0)
        dice, bots = options.dice_random(step), options.bot_random(step)
        table = LiveTable(code, saved, self, options.waits, self._on_change, dice, bots)
        self.by_code[code] = table
        self._last_used[code] = asyncio.get_running_loop().time()

    def _last_steps(self, codes: list[str]) -> dict[str, int]:
        """A deleted game is left out. If the database cannot be read just now, all steps are 0."""
        with suppress(sqlite3.Error):
            return self._storage.read_now(lambda db: games.last_steps(db, codes))
        return dict.fromkeys(codes, 0)

    async def _keep_following(self) -> None:
        """Notice when another server or the terminal plays or deletes a game that is open here."""
        while True:
            await asyncio.sleep(self._options.limits.stale_seconds)
            self._check_watched_tables()

    def _check_watched_tables(self) -> None:
        watched = [code for code, table in self.by_code.items() if table.devices]
        steps = self._last_steps(watched)
        for code in watched:
            if code not in steps:
                self._dismiss(code)
                continue
            with suppress(Refusal):
                _reload_if_behind(self.by_code[code], steps[code])

    async def _keep_unloading(self) -> None:
        seconds = self._options.limits.idle_seconds
        while True:
            await asyncio.sleep(seconds / 3)
            self._unload_idle(seconds)

    def _unload_idle(self, seconds: float) -> None:
        now = asyncio.get_running_loop().time()
        for code, table in list(self.by_code.items()):
            if table.devices or table.game.busy:
                self._last_used[code] = now
            elif self._last_used[code] <= now - seconds:
                self._unload(code)

    def _dismiss(self, code: str) -> None:
        send_to(self.by_code[code].devices, Refused(None, "no_such_table", {}))
        self._unload(code)

    def _unload(self, code: str) -> None:
        del self._last_used[code]
        self.by_code.pop(code).close()


def _reload_if_behind(table: LiveTable, stored_step: int) -> None:
    """Load another process's moves. A busy table is skipped, since its next write finds them."""
    if stored_step > table.state.step and not table.game.busy:
        table.reload()
