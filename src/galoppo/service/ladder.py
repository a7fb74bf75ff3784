"""Operations on a member's ladder: reading it, and opening one of its meetings."""

import sqlite3
from dataclasses import dataclass

from galoppo.club.changes import SetProfile
from galoppo.club.ladder import Rung, first_step, rungs
from galoppo.rules import Refusal
from galoppo.rules.names import clean_name
from galoppo.store import clubs
from galoppo.store.writer import Statement
from galoppo.table.game.requests import Face
from galoppo.table.game.state import Actor

from .club_changes import ClubEditor
from .club_store import ClubStore
from .club_tables import ClubTables
from .clubs import hosted_club, lone_club
from .games import Games, TableCode
from .operations import operation
from .options import Options
from .storage import Storage


@dataclass(frozen=True, slots=True)
class NewMeeting:
    """`meeting` is its number on the ladder, from 1."""

    meeting: int


@dataclass(frozen=True, slots=True)
class NewClimber:
    name: str
    face: Face


@dataclass(frozen=True, slots=True)
class Climber:
    """Somebody whose ladder a device may play. `id` is their profile in the `club`.

    Unless they are a `member`, that club is not founded, and only holds ladders.
    """

    club: str
    id: str
    name: str
    face: int
    silks: int
    member: bool


def _climbers(db: sqlite3.Connection, actor: Actor) -> list[Climber]:
    return [
        Climber(club.id, it.id, it.name, it.face, it.silks, club.founded)
        for club in clubs.of_member(db, actor)
        for it in (club.profiles.values() if club.is_host(actor) else club.held_by(actor))
    ]


@dataclass(frozen=True, slots=True)
class Ladders:
    _storage: Storage
    _options: Options
    _club_store: ClubStore
    _club_tables: ClubTables
    _games: Games

    @operation("GET /api/ladders")
    async def climbers(self, actor: Actor) -> list[Climber]:
        return await self._storage.read(lambda db: _climbers(db, actor))

    @operation("POST /api/ladders", cost="creation", status=201)
    async def add_climber(self, actor: Actor, new: NewClimber) -> Climber:
        """Add a player to the club that this device hosts, or else to its own unfounded club."""
        home = ""

        def adding(db: sqlite3.Connection) -> list[Statement]:
            nonlocal home
            club = hosted_club(db, actor) or lone_club(db, actor)
            home = club.id
            joining = ClubEditor(db, club, actor).statements(SetProfile(new.name, new.face))
            return joining if club.profiles or club.founded else clubs.founding(club) + joining

        await self._club_store.add(actor, adding)
        added = home, clean_name(new.name)
        return next(it for it in await self.climbers(actor) if (it.club, it.name) == added)

    @operation("GET /api/clubs/{club}/ladder/{profile}", cost="job")
    async def ladder(self, actor: Actor, club: str, profile: str) -> list[Rung]:
        """Return a ladder to the phone that holds the profile, or to the club's host."""
        self._club_tables.own_club(actor, club).own_profile(actor, profile)
        _, played = await self._club_store.with_games(club)
        return rungs(played, profile)

    @operation("POST /api/clubs/{club}/ladder/{profile}", cost="creation", status=201)
    async def open_meeting(
        self, actor: Actor, club: str, profile: str, new: NewMeeting
    ) -> TableCode:
        ladder = await self.ladder(actor, club, profile)
        rung = next((rung for rung in ladder if rung.number == new.meeting), None)
        if rung is None:
            raise Refusal("malformed", field="meeting")
        if not rung.open:
            raise Refusal("meeting_shut")
        stored = self._club_tables.own_club(actor, club)
        player, chance = stored.profile(profile), self._options.dice_random(0)
        tx = first_step(rung.meeting, player, stored.stable, actor.key, chance)
        code = await self._games.open_table(actor, tx.step(), tx.state)
        await self._club_tables.enter(actor, code, club, {player.name: player.id}, rung.number)
        return TableCode(code)
