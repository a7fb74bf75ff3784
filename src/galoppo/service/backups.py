"""Operations on backups: saving one, saying what opening one would do, and opening it."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from galoppo.rules import Refusal
from galoppo.store import backups, games, restoring
from galoppo.store.database import FILE_NAME, connect
from galoppo.store.disk import is_full, writing
from galoppo.store.restoring import GameCodes
from galoppo.store.restoring_clubs import ClubOutcome, plan_clubs
from galoppo.store.writer import Statement
from galoppo.table.game.state import Actor

from .club_store import ClubStore
from .games import require_owner
from .operations import Upload, operation
from .storage import Storage

T = TypeVar("T")

# Every table waits for a commit, so a backup is stored in many small ones.
BATCH_STATEMENTS, BATCH_BYTES = 500, 2**20

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Restored:
    """What opening a backup adds or changes. What is here already is not counted.

    `beside` is how many of the `games` get a new code, because a different game has theirs.
    """

    games: int
    boards: int
    clubs: list[ClubOutcome]
    beside: int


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

    def report(self, clubs: list[ClubOutcome]) -> Restored:
        added = self.codes.added
        beside = sum(code != new for code, new in added.items())
        return Restored(len(added), len(self.boards), clubs, beside)


@dataclass(frozen=True, slots=True)
class Backups:
    _storage: Storage
    _club_store: ClubStore
    _one_at_a_time: asyncio.Lock = field(default_factory=asyncio.Lock)

    @operation("GET /api/backup", media_type="application/vnd.sqlite3")
    async def backup(self, actor: Actor) -> Iterator[bytes]:
        require_owner(actor)
        return await self._storage.read(backups.chunks)

    @operation("POST /api/backup/preview")
    async def preview_backup(self, actor: Actor, file: Upload) -> BackupPreview:
        """Say what `restore` would do with this file, and change nothing."""
        async with self._receiving(actor, file) as it:
            plan = await self._read(lambda here: plan_clubs(it.backup, here, actor, it.codes))
            return BackupPreview(it.report(plan.outcomes), plan.choices, plan.own)

    @operation("POST /api/backup")
    async def restore(self, actor: Actor, file: Upload, club: str | None = None) -> Restored:
        """Add what is not here. `club` is one of the preview's choices.

        Each game is stored whole. If this is interrupted, opening the file again adds the rest.
        """
        async with self._receiving(actor, file) as it:
            try:
                await self._add_games_and_boards(it, actor)
                return it.report(await self._change_clubs(it, actor, club))
            except Refusal as refusal:
                first = next(iter(it.codes.added.values()), "")
                if self._storage.read_now(lambda here: games.exists(here, first)):
                    raise Refusal("backup_partly_opened") from refusal
                raise

    async def _add_games_and_boards(self, it: _Received, actor: Actor) -> None:
        added = it.codes.added.items()
        await self._store(restoring.adding_game(it.backup, *codes, actor.key) for codes in added)
        await self._store(restoring.adding_board(it.backup, board) for board in it.boards)
        photos = await self._read(lambda here: restoring.adding_photos(it.backup, here))
        await self._store([photo] for photo in photos)

    async def _change_clubs(
        self, it: _Received, actor: Actor, chosen: str | None
    ) -> list[ClubOutcome]:
        async with self._club_store.lock:
            plan = await self._read(
                lambda here: plan_clubs(it.backup, here, actor, it.codes, chosen)
            )
            if plan.statements:
                await self._storage.write(plan.statements)
                self._club_store.readings.clear()
        return plan.outcomes

    @asynccontextmanager
    async def _receiving(self, actor: Actor, file: Upload) -> AsyncIterator[_Received]:
        require_owner(actor)
        name = file.name[:100]
        with TemporaryDirectory(prefix="galoppo-", ignore_cleanup_errors=True) as folder:
            path = Path(folder, FILE_NAME)
            with writing(path), path.open("wb") as saved:
                async for chunk in file.chunks:
                    saved.write(chunk)
            try:
                await self._read(lambda _: backups.check(path, name))
                async with self._one_at_a_time:
                    with closing(connect(path)) as backup:
                        yield await self._read(lambda here: _compare(backup, here))
            except (sqlite3.Error, TypeError, LookupError, AttributeError) as error:
                # A damaged file can hold any value in any column.
                if isinstance(error, sqlite3.Error) and is_full(error, path):
                    raise Refusal("disk_full", path=folder) from error
                _log.warning("%r is not a readable backup: %r", name, error)
                raise Refusal("not_a_backup", file=name) from error

    async def _store(self, units: Iterator[list[Statement]]) -> None:
        """Store each unit whole, and let the tables' moves in between the batches."""
        while batch := await self._read(lambda _: _next_batch(units)):
            await self._storage.write(batch)

    async def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """Finish the query even if cancelled, since the backup is closed straight afterwards."""
        reading = asyncio.ensure_future(self._storage.read(query))
        try:
            return await asyncio.shield(reading)
        finally:
            await asyncio.wait([reading])


def _compare(backup: sqlite3.Connection, here: sqlite3.Connection) -> _Received:
    codes = restoring.match_games(backup, here)
    return _Received(backup, codes, restoring.missing_boards(backup, here))


def _next_batch(units: Iterator[list[Statement]]) -> list[Statement]:
    batch, size = list[Statement](), 0
    for unit in units:
        batch += unit
        size += sum(len(it) for _, values in unit for it in values if isinstance(it, str | bytes))
        if len(batch) >= BATCH_STATEMENTS or size >= BATCH_BYTES:
            break
    return batch
