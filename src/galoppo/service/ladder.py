"""Operations on a member's ladder: reading it, and opening one of its meetings."""

from dataclasses import dataclass, replace

from galoppo.club.ladder import Rung, first_step, rungs
from galoppo.rules import Refusal
from galoppo.store import games
from galoppo.table.state import Actor

from .club_store import ClubStore
from .club_tables import ClubTables
from .games import TableCode
from .loaded_tables import LoadedTables
from .operations import operation
from .options import Options
from .storage import Storage


@dataclass(frozen=True, slots=True)
class NewMeeting:
    """`meeting` is its number on the ladder, from 1."""

    meeting: int


@dataclass(frozen=True, slots=True)
class Ladders:
    _storage: Storage
    _options: Options
    _club_store: ClubStore
    _club_tables: ClubTables
    _tables: LoadedTables

    @operation("GET /api/clubs/{club}/ladder/{profile}", cost="job")
    async def ladder(self, actor: Actor, club: str, profile: str) -> list[Rung]:
        """For the phone that holds the profile, or the club's host."""
        self._club_tables.own_club(actor, club).own_profile(actor, profile)
        _, played = await self._club_store.with_games(club)
        return [
            rung if self._can_go_on(actor, rung.table) else replace(rung, table=None)
            for rung in rungs(played, profile)
        ]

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
        code = await self._tables.create(tx.step(), tx.state)
        await self._club_tables.enter(actor, code, club, {player.name: player.id}, rung.number)
        return TableCode(code)

    def _can_go_on(self, actor: Actor, code: str | None) -> bool:
        """A meeting that was begun on another device stays there."""
        if code is None:
            return False
        state = self._storage.read_now(lambda db: games.load(db, code)).state
        return state.seats[0].key == actor.key
