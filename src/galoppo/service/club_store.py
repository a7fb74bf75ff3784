"""Reading and changing stored clubs, one change at a time."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from galoppo.club.figures import Game, figures
from galoppo.club.members import Club, Entered
from galoppo.club.shapes import ClubFigures
from galoppo.rules import Refusal
from galoppo.store import clubs
from galoppo.store.families import Amounts, size_of
from galoppo.store.writer import Statement
from galoppo.table.game.state import Actor

from .jobs import Jobs
from .quotas import Quotas
from .shared_work import SharedWork
from .storage import Storage

# A table's phones ask about its club together, so they share one reading for this long.
READING_SECONDS = 2.0
ClubReading = tuple[Club, Entered, Game | None, ClubFigures]


class ClubStore:
    def __init__(self, storage: Storage, jobs: Jobs, quotas: Quotas) -> None:
        self._storage, self._jobs, self._quotas = storage, jobs, quotas
        self.lock = asyncio.Lock()
        self.readings = SharedWork[ClubReading | None](READING_SECONDS)

    async def with_games(self, club_id: str) -> tuple[Club, list[Game]]:
        """Read a club and the results of its games, working out any that are not stored."""
        entries = await self._storage.read(partial(clubs.entries_of, club=club_id))
        club = await self._storage.read(partial(clubs.load, id_=club_id))
        played, updates = [], []
        for entered, result in entries:
            # No lock is held, so that no other club waits. A profile may have just been deleted.
            for seat, profile in entered.credits.items():
                entered.credits[seat] = profile if profile in club.profiles else None
            if result:
                played.append(Game(entered, result))
                continue
            log = await self._storage.read(partial(clubs.log_of, code=entered.code))
            size = sum(len(events) for _, events, _ in log)
            if fresh := await self._jobs.replay_log(
                partial(clubs.derived, entered.code, log), size
            ):
                played.append(Game(entered, fresh[0]))
                updates.append(fresh[1])
        if updates:
            with suppress(Refusal):  # A full disk only means working them out again next time.
                await self._storage.write(updates)
        return club, played

    async def figures(self, club: Club, games: Sequence[Game], listed: slice) -> ClubFigures:
        """Work out a club's figures as a long read, so that no table waits for them."""
        return await self._storage.read(lambda _: figures(club, games, listed))

    async def add(
        self, actor: Actor, make: Callable[[sqlite3.Connection], Sequence[Statement]]
    ) -> None:
        """Do as `change` does, but refuse a new club that would pass the family's limits."""
        async with self.lock:
            if statements := await self._storage.read(make):
                new = self._storage.read_now(partial(clubs.count_new, statements=statements))
                with self._quotas.adding(actor, Amounts(clubs=new, bytes=size_of(statements))):
                    await self._storage.write(statements)
                self.readings.clear()

    async def change(self, make: Callable[[sqlite3.Connection], Sequence[Statement]]) -> None:
        """Store the statements that `make` returns. No club changes while it reads."""
        async with self.lock:
            if statements := await self._storage.read(make):
                await self._storage.write(statements)
                self.readings.clear()
