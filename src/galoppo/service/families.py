"""Operations on all that one family keeps on a public server, and deleting what has expired."""

import asyncio
import logging
import sqlite3
import time
from dataclasses import dataclass
from functools import partial

from galoppo.rules import Refusal
from galoppo.store import expiry, families, games, photos
from galoppo.store.families import Amounts
from galoppo.table.game.state import Actor

from . import quotas
from .club_store import ClubStore
from .club_tables import ClubTables
from .loaded_tables import LoadedTables
from .operations import operation
from .options import Options
from .storage import Storage

SWEEP_SECONDS = 3600
# Every table waits for a commit, so games are erased a few at a time.
_GAMES_A_COMMIT = 10

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class FamilyData:
    """What a family has `held` here, the `most` that it may have, and how long things are kept.

    A game is deleted `keep_days` after its last move, or never. `expiring` games will soon be
    deleted, the first of them at `first_expiry`. The operator's own copies last `backup_days`.
    """

    held: Amounts
    most: Amounts
    keep_days: int | None
    lobby_days: int
    upload_days: int
    backup_days: int
    expiring: int
    first_expiry: float | None


def _require_public(actor: Actor) -> None:
    if not actor.public:
        raise Refusal("public_only")


class Families:
    def __init__(
        self,
        storage: Storage,
        options: Options,
        tables: LoadedTables,
        club_store: ClubStore,
        club_tables: ClubTables,
    ) -> None:
        self._storage, self._options, self._tables = storage, options, tables
        self._club_store, self._club_tables = club_store, club_tables
        self._sweeping = None if options.at_home else asyncio.create_task(self._keep_sweeping())

    @operation("GET /api/family")
    async def family_data(self, actor: Actor) -> FamilyData:
        _require_public(actor)
        held, soon = await self._storage.read(
            lambda db: (families.held(db, actor.key), expiry.coming(db, actor.key))
        )
        return FamilyData(
            held,
            quotas.FAMILY,
            self._options.keep_days,
            expiry.LOBBY_DAYS,
            photos.UPLOAD_DAYS,
            self._options.backup_days,
            len(soon),
            min(soon, default=None),
        )

    @operation("DELETE /api/family", cost="import", status=204)
    async def erase_family(self, actor: Actor) -> None:
        """Erase this key's games, boards, photos and clubs. If interrupted, it can be repeated."""
        _require_public(actor)
        codes = [*await self._storage.read(partial(families.own_games, key=actor.key))]
        for first in range(0, len(codes), _GAMES_A_COMMIT):
            some = codes[first : first + _GAMES_A_COMMIT]
            await self._storage.write([it for code in some for it in games.deleting(code)])
            for code in self._tables.by_code.keys() & some:
                await self._tables.delete(code)
        await self._club_store.change(partial(families.erasing, key=actor.key))

    async def sweep(self) -> None:
        """Delete the lobbies, uploads and games whose time is up. A table in use is left alone."""
        kept = self._storage.read_now(expiry.period)
        await self._storage.write(
            [*expiry.setting(kept, self._options.keep_days), photos.expiring()]
        )
        for code in await self._storage.read(expiry.due):
            if await self._has_expired(code):
                await self._club_tables.keep_what_was_won(code, expired=True)
                if code not in self._tables.by_code:
                    await self._tables.delete(code)

    async def _has_expired(self, code: str) -> bool:
        def expires(db: sqlite3.Connection) -> float | None:
            listed = games.describe(db, code)
            return expiry.of_game(db, listed) if listed else None

        moment = await self._storage.read(expires)
        return moment is not None and moment < time.time() and code not in self._tables.by_code

    async def _keep_sweeping(self) -> None:
        while True:
            try:
                await self.sweep()
            except (Refusal, sqlite3.Error) as error:
                _log.warning("Could not yet delete what has expired: %s", type(error).__name__)
            await asyncio.sleep(SWEEP_SECONDS)

    def close(self) -> None:
        if self._sweeping:
            self._sweeping.cancel()
