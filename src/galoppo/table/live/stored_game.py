"""The one way to change a game: wait for a turn, work the change out, store it, then report it."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from galoppo.rules import Refusal
from galoppo.table.game.guest_log import GuestRow, Guests, SavedGuests
from galoppo.table.game.log import Saved, Step
from galoppo.table.game.state import TableState
from galoppo.table.game.transaction import Transaction

from .resends import Resends

# Guests' commands are stored together, so that a hall shares one wait for the disk.
MOST_IN_A_BATCH = 100
# When the rest of a race is run at once, other tables get a turn after this many throws.
THROWS_AT_A_TIME = 25

Work = Callable[[Transaction], None]


class GameStore(Protocol):
    """Durable storage. `append` refuses with `changed_elsewhere` if another process wrote first."""

    def append(self, code: str, change: "Change") -> Awaitable[None]: ...
    def load(self, code: str) -> Saved: ...
    def load_guests(self, code: str) -> SavedGuests | None: ...
    async def can_write(self) -> bool: ...


@dataclass(frozen=True, slots=True)
class Change:
    """What is stored in one write: any rows of the guests' log, and then at most one step."""

    before: TableState
    after: TableState
    guests_before: Guests
    rows: Sequence[GuestRow]
    step: Step | None


@dataclass(frozen=True, slots=True)
class _Job:
    work: Work
    command: str
    dry: bool
    answer: "asyncio.Future[int]"


class StoredGame:
    """`state` and `guests` only ever hold what is on the disk.

    `on_stored` is called with each change, and `on_failed` with each refusal to store one.
    """

    def __init__(
        self,
        code: str,
        saved: Saved,
        store: GameStore,
        chance: Random,
        on_stored: Callable[[Change], None],
        on_failed: Callable[[Refusal], None],
    ) -> None:
        self.code, self._store, self._chance = code, store, chance
        self._on_stored, self._on_failed = on_stored, on_failed
        self._waiting: deque[_Job] = deque()
        self._worker: asyncio.Task[None] | None = None
        self.adopt(saved)

    def adopt(self, saved: Saved) -> None:
        log = self._store.load_guests(self.code) or SavedGuests(Guests.at(saved.state.evening), {})
        self.state, self.guests = saved.state, log.guests
        self._resends = Resends({**log.commands, **saved.commands})

    @property
    def busy(self) -> bool:
        return self._worker is not None

    def submit(self, work: Work, command: str = "", dry: bool = False) -> "asyncio.Future[int]":
        """Run `work` in its turn. The result is the game's step once the change is stored.

        `command` identifies a device's command, whose resend gets the first answer again.
        """
        job = _Job(work, command, dry, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        self._worker = self._worker or asyncio.create_task(self._work_through())
        return job.answer

    async def _work_through(self) -> None:
        while self._waiting:
            batch: list[_Job] = []
            try:
                await self._store_batch(batch)
            except Exception as error:  # Every job gets the error, so that none waits for ever.
                for job in batch:
                    _fail(job, error)
        self._worker = None

    async def _store_batch(self, batch: list[_Job]) -> None:
        """Take waiting jobs into `batch`, up to the first that makes a step, and store them."""
        state, guests, rows, step = self.state, self.guests, list[GuestRow](), None
        while self._waiting and step is None and len(batch) < MOST_IN_A_BATCH:
            job = self._waiting.popleft()
            is_resend = job.command and any(job.command == it.command for it in batch)
            batch.append(job)
            if is_resend or self._resends.step_of(job.command):
                continue
            tx = Transaction(state, self._chance, guests, job.dry, THROWS_AT_A_TIME)
            try:
                job.work(tx)
            except Refusal as refusal:
                _fail(batch.pop(), refusal)
                continue
            if job.dry:
                continue
            while tx.unfinished:
                await asyncio.sleep(0)
                tx.run_on()
            guests, rows = tx.guests, rows + tx.rows(job.command)
            if tx.events or (job.command and not tx.guest_events):
                state, step = tx.state, tx.step(job.command)
        if rows or step:
            await self._commit(Change(self.state, state, self.guests, rows, step), guests)
        for job in batch:
            if not job.answer.done():
                job.answer.set_result(self._resends.step_of(job.command) or self.state.step)

    async def _commit(self, change: Change, guests: Guests) -> None:
        try:
            await self._store.append(self.code, change)
        except Refusal as refusal:
            self._on_failed(refusal)
            raise
        for row in change.rows:
            self._resends.add(row.command, row.step)
        if step := change.step:
            self._resends.add(step.command, step.number)
            guests = guests.after(change.after.evening, step.events)
        self.state, self.guests = change.after, guests
        self._on_stored(change)


def _fail(job: _Job, error: Exception) -> None:
    if not job.answer.done():
        job.answer.set_exception(error)
