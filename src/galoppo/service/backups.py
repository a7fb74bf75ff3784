"""Operations on backups: saving one, saying what opening one would do, and opening it."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from galoppo.rules import Refusal
from galoppo.store import backups, families, games, restoring, untrusted_backups
from galoppo.store.database import FILE_NAME, connect
from galoppo.store.disk import is_full, writing
from galoppo.store.families import Amounts, is_confined, size_of
from galoppo.store.restoring import GameCodes
from galoppo.store.restoring_clubs import ClubOutcome, ClubPlan, plan_clubs
from galoppo.store.writer import Statement
from galoppo.table.game.state import Actor

from . import quotas
from .club_store import ClubStore
from .games import require_keeper
from .jobs import Jobs
from .operations import Upload, operation
from .options import Options
from .parsing import require_size
from .storage import Storage

T = TypeVar("T")

# Every table waits for a commit, so a backup is stored in many small ones.
BATCH_STATEMENTS, BATCH_BYTES = 500, 2**20
# Comparing a family's games takes a few seconds of processor time, unless the file is forged.
MOST_COMPARING_SECONDS = 30

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Restored:
    """What opening a backup adds or changes. What is here already is not counted.

    `beside` is how many of the `games` get a new code, because a different game has theirs.
    A public server leaves out the games and boards that are `unreadable`.
    """

    games: int
    boards: int
    clubs: list[ClubOutcome]
    beside: int
    unreadable: int


@dataclass(frozen=True, slots=True)
class BackupPreview:
    """`usual` is what happens if no club is chosen, and `own_club` then stays in use."""

    usual: Restored
    choices: list[ClubOutcome]
    own_club: str | None


@dataclass(frozen=True, slots=True)
class _Received:
    """A backup in a temporary file, and what it has that is not here."""

    backup: sqlite3.Connection
    codes: GameCodes
    boards: list[str]
    gain: Amounts = Amounts()
    unreadable: int = 0

    def report(self, actor: Actor, clubs: list[ClubOutcome]) -> Restored:
        added = self.codes.added
        beside = 0 if is_confined(actor) else sum(code != new for code, new in added.items())
        return Restored(len(added), len(self.boards), clubs, beside, self.unreadable)

    def wanted(self, plan: ClubPlan) -> Amounts:
        new = sum(outcome.change == "added" for outcome in plan.outcomes)
        return self.gain + Amounts(clubs=new, bytes=size_of(plan.statements))


@dataclass(frozen=True, slots=True)
class Backups:
    """The owner saves and opens everything. On a public server, anybody else does so for their
    own family only.
    """

    _storage: Storage
    _jobs: Jobs
    _options: Options
    _quotas: quotas.Quotas
    _club_store: ClubStore
    _opening: asyncio.Lock = field(default_factory=asyncio.Lock)
    _saving: asyncio.Lock = field(default_factory=asyncio.Lock)

    @operation("GET /api/backup", cost="import", media_type="application/vnd.sqlite3")
    async def backup(self, actor: Actor) -> Iterator[bytes]:
        require_keeper(actor)
        if actor.owner:
            return await self._storage.read(backups.chunks)
        held = await self._storage.read(partial(families.held, key=actor.key))
        self._quotas.count_backup(actor, min(held.bytes, quotas.FAMILY.bytes))
        async with self._saving:
            return await self._storage.read(partial(backups.chunks, family=actor.key))

    @operation("POST /api/backup/preview", cost="import")
    async def preview_backup(self, actor: Actor, file: Upload) -> BackupPreview:
        """Say what `restore` would do with this file, and change nothing."""
        async with self._receiving(actor, file) as it:
            plan = await self._plan(it, actor, None)
            self._quotas.require_room(actor, it.wanted(plan))
            return BackupPreview(it.report(actor, plan.outcomes), plan.choices, plan.own)

    @operation("POST /api/backup", cost="import")
    async def restore(self, actor: Actor, file: Upload, club: str | None = None) -> Restored:
        """Add what is not here. `club` is one of the preview's choices.

        Each game is stored whole. If this is interrupted, opening the file again adds the rest.
        """
        async with self._receiving(actor, file) as it:
            plan = await self._plan(it, actor, club) if is_confined(actor) else ClubPlan()
            with self._quotas.adding(actor, it.wanted(plan)):
                try:
                    await self._add_games_and_boards(it, actor)
                    return it.report(actor, await self._change_clubs(it, actor, club))
                except Refusal as refusal:
                    first = next(iter(it.codes.added.values()), "")
                    if self._storage.read_now(lambda here: games.exists(here, first)):
                        raise Refusal("backup_partly_opened") from refusal
                    raise

    async def _plan(self, it: _Received, actor: Actor, chosen: str | None) -> ClubPlan:
        return await self._read(lambda here: plan_clubs(it.backup, here, actor, it.codes, chosen))

    async def _add_games_and_boards(self, it: _Received, actor: Actor) -> None:
        backup, codes = it.backup, it.codes
        await self._store(restoring.adding_game(backup, c, codes, actor.key) for c in codes.added)
        await self._store(restoring.adding_board(backup, b, actor.public) for b in it.boards)
        photos = await self._read(lambda here: restoring.adding_photos(backup, here))
        await self._store([photo] for photo in photos)

    async def _change_clubs(
        self, it: _Received, actor: Actor, chosen: str | None
    ) -> list[ClubOutcome]:
        async with self._club_store.lock:
            plan = await self._plan(it, actor, chosen)
            if plan.statements:
                await self._storage.write(plan.statements)
                self._club_store.readings.clear()
        return plan.outcomes

    @asynccontextmanager
    async def _receiving(self, actor: Actor, file: Upload) -> AsyncIterator[_Received]:
        require_keeper(actor)
        name = file.name[:100]
        with TemporaryDirectory(prefix="galoppo-", ignore_cleanup_errors=True) as folder:
            path = Path(folder, FILE_NAME)
            with writing(path), path.open("wb") as saved:
                async for chunk in file.chunks:
                    saved.write(chunk)
                    if is_confined(actor):
                        require_size(max(file.declared_size, saved.tell()), quotas.FAMILY.bytes)
            try:
                unreadable = await self._check(actor, path, name)
                async with self._opening:
                    with closing(connect(path)) as backup:
                        compare = _compare_in_family if is_confined(actor) else _compare
                        length = self._options.code_length
                        it = await self._read(partial(compare, backup, actor, length))
                        yield replace(it, unreadable=unreadable)
            except (sqlite3.Error, TypeError, LookupError, AttributeError) as error:
                # A damaged file can hold any value in any column.
                if isinstance(error, sqlite3.Error) and is_full(error, path):
                    raise Refusal("disk_full", path=folder) from error
                _log.warning("A backup could not be read: %s", type(error).__name__)
                raise Refusal("not_a_backup", file=name) from error

    async def _check(self, actor: Actor, path: Path, name: str) -> int:
        """Refuse a file that is no backup, and return how many things in it are left out."""
        if not is_confined(actor):
            await self._read(lambda _: backups.check(path, name))
            return 0
        self._quotas.count_backup(actor, path.stat().st_size)
        cleaning = partial(untrusted_backups.clean, path, name, actor.key, quotas.FAMILY)
        return await self._jobs.check_backup(cleaning)

    async def _store(self, units: Iterator[list[Statement]]) -> None:
        """Store each unit in one commit. Tables can save their moves between the batches."""
        while batch := await self._read(lambda _: _next_batch(units)):
            await self._storage.write(batch)

    async def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Finish the query even if cancelled, since the backup is closed straight afterwards."""
        reading = asyncio.ensure_future(self._storage.read(query))
        try:
            return await asyncio.shield(reading)
        finally:
            await asyncio.wait([reading])


def _compare(
    backup: sqlite3.Connection, actor: Actor, length: int, here: sqlite3.Connection
) -> _Received:
    codes = restoring.match_games(backup, here, length)
    return _Received(backup, codes, restoring.missing_boards(backup, here, actor))


def _compare_in_family(
    backup: sqlite3.Connection, actor: Actor, length: int, here: sqlite3.Connection
) -> _Received:
    deadline = time.thread_time() + MOST_COMPARING_SECONDS
    backup.set_progress_handler(lambda: time.thread_time() > deadline, 1000)
    codes = restoring.match_in_family(backup, here, actor.key, length)
    backup.set_progress_handler(None, 0)
    boards = restoring.missing_boards(backup, here, actor)
    return _Received(backup, codes, boards, restoring.gain(backup, here, codes, boards, actor.key))


def _next_batch(units: Iterator[list[Statement]]) -> list[Statement]:
    batch, size = list[Statement](), 0
    for unit in units:
        batch += unit
        size += size_of(unit)
        if len(batch) >= BATCH_STATEMENTS or size >= BATCH_BYTES:
            break
    return batch
