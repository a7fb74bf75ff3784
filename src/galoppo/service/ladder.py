"""Operations on a member's ladder: reading it, and opening one of its meetings."""

from dataclasses import dataclass, replace

from galoppo.club.ladder import Rung, first_step, rungs
from galoppo.rules import Refusal
from galoppo.store import games
from galoppo.table.state import Actor

from .tables import TableCode, TableOperations


@dataclass(frozen=True, slots=True)
class NewMeeting:
    """`meeting` is its number on the ladder, from 1."""

    meeting: int


class LadderOperations(TableOperations):
    async def ladder(self, actor: Actor, id_: str, profile: str) -> list[Rung]:
        """For the phone that holds the profile, or the club's host."""
        self._own_club(actor, id_).own_profile(actor, profile)
        _, played = await self._with_games(id_)
        return [
            rung if self._can_go_on(actor, rung.table) else replace(rung, table=None)
            for rung in rungs(played, profile)
        ]

    async def open_meeting(
        self, actor: Actor, id_: str, profile: str, new: NewMeeting
    ) -> TableCode:
        ladder = await self.ladder(actor, id_, profile)
        rung = next((rung for rung in ladder if rung.number == new.meeting), None)
        if rung is None:
            raise Refusal("malformed", field="meeting")
        if not rung.open:
            raise Refusal("meeting_shut")
        club = self._own_club(actor, id_)
        player, chance = club.profile(profile), self.options.dice_random(0)
        tx = first_step(rung.meeting, player, club.stable, actor.key, chance)
        code = await self._open_table(actor, tx.step(), tx.state)
        await self._enter(actor, code, id_, {player.name: player.id}, rung.number)
        return TableCode(code)

    def _can_go_on(self, actor: Actor, code: str | None) -> bool:
        """A meeting that was begun on another device stays there."""
        if code is None:
            return False
        state = self.storage.read_now(lambda db: games.load(db, code)).state
        return state.seats[0].key == actor.key
