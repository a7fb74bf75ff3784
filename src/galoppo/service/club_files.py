"""Operations that export a club, and open an exported one."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from galoppo.club import file as club_file
from galoppo.club.figures import Game
from galoppo.club.keeping import nameless
from galoppo.club.members import Club, keys_of
from galoppo.rules import Refusal
from galoppo.store import clubs, families, games
from galoppo.store.writer import Statement
from galoppo.table.game.state import Actor

from .club_store import ClubStore
from .clubs import open_to
from .operations import Upload, operation
from .storage import Storage


@dataclass(frozen=True, slots=True)
class OpenedClub:
    """If the club was here already, it is not `added`, and nothing has changed."""

    id: str
    added: bool


@dataclass(frozen=True, slots=True)
class ClubFiles:
    _storage: Storage
    _club_store: ClubStore

    @operation("GET /api/clubs/{club}/file", cost="job", media_type="application/json")
    async def club_file(self, actor: Actor, club: str) -> str:
        self._storage.read_now(lambda db: open_to(db, actor, club)).require_host(actor)
        stored, played = await self._club_store.with_games(club)
        return await self._storage.read(lambda _: club_file.write(stored, played))

    @operation("POST /api/club-files", cost="import", status=201)
    async def open_club_file(self, actor: Actor, file: Upload) -> OpenedClub:
        """The device hosts the club. A club that it was using stays in use."""
        content = await file.read(club_file.MOST_BYTES)
        club, played = await self._storage.read(lambda _: club_file.read(content, file.name[:100]))
        families.require_small(actor, club, len(played))
        evenings = await self._storage.read(lambda db: _evenings(db, actor, club, played))
        opened = OpenedClub(club.id, True)

        def adding(db: sqlite3.Connection) -> list[Statement]:
            nonlocal opened
            if here := _same_club(db, club):
                if not here.is_host(actor):
                    raise Refusal("club_is_here", club=club.name)
                opened = OpenedClub(here.id, False)
                return []
            hosted = replace(club, hosts=frozenset(keys_of(actor)))
            return [*clubs.founding(hosted), *_entering(db, evenings)]

        await self._club_store.add(actor, adding)
        return opened


def _same_club(db: sqlite3.Connection, club: Club) -> Club | None:
    for id_ in (club.id, *(clubs.club_of_profile(db, profile) for profile in club.profiles)):
        with suppress(Refusal):
            return clubs.load(db, id_ or "")
    return None


def _evenings(
    db: sqlite3.Connection, actor: Actor, club: Club, played: Sequence[Game]
) -> list[Game]:
    """Link each evening to its game if that is stored here, or else keep the file's result."""
    found = [game if _is_here(db, actor, game) else nameless(club, game) for game in played]
    # A file of 1.1.0 gives the horses' whole careers in one evening, which must not count twice.
    if any(
        not game.entered.kept and not game.result.likeness and game.result.races for game in found
    ):
        return [replace(game, result=replace(game.result, form={})) for game in found]
    return found


def _is_here(db: sqlite3.Connection, actor: Actor, game: Game) -> bool:
    """True if the game is stored here, and this device could also add it to a club by hand."""
    with suppress(Refusal):
        families.require_claim(db, actor, game.entered.code)
        state = games.load(db, game.entered.code).state
        names = {player.name for player in state.evening.players}
        same = names >= {seat.name for seat in game.result.seats}
        return same and not clubs.entry_of(db, game.entered.code)
    return False


def _entering(db: sqlite3.Connection, evenings: Sequence[Game]) -> Iterator[Statement]:
    steps = games.last_steps(db, [game.entered.code for game in evenings])
    for game in evenings:
        at = game.entered
        if not clubs.entry_of(db, at.code) and (at.kept or at.code in steps):
            entered = replace(at, followed=steps.get(at.code, 0))
            yield from clubs.entering(entered, game.result if at.kept else None)
