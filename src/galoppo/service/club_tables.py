"""A club at one of its tables: entering a new game, who is who, and what the show announces."""

import sqlite3
import time
from dataclasses import dataclass, field, replace
from functools import partial

from galoppo.club.figures import Game, figures
from galoppo.club.ladder import Attempt, climber, judge, meeting_of
from galoppo.club.meetings import MEETINGS, Meeting
from galoppo.club.members import Club, Entered
from galoppo.club.recognition import recognise
from galoppo.club.shapes import Career, ClubFigures, ClubRecord, EarnedBadge, Season
from galoppo.rules.names import name_key
from galoppo.store import clubs
from galoppo.store.writer import Statement
from galoppo.table.state import Actor, Setup, TableState

from .club_changes import crediting_recognised
from .club_store import ClubReading, ClubStore
from .clubs import ClubPerson, open_to, people_of
from .loaded_tables import LoadedTables
from .operations import Code, operation
from .storage import Storage


@dataclass(frozen=True, slots=True)
class SeatInClub:
    """`claims` says that the seat waits for the host's yes, to take the profile of its name.

    `badges` were first earned at this table, and `records` are the club's best and were set here.
    """

    name: str
    person: bool
    member: bool
    claims: bool
    silks: int | None
    badges: list[EarnedBadge]
    records: list[ClubRecord]


@dataclass(frozen=True, slots=True)
class ClubInside:
    """What only members, and people seated at the table, are told."""

    id: str
    name: str
    host: bool
    people: list[ClubPerson]
    season: Season


@dataclass(frozen=True, slots=True)
class MeetingAtTable:
    """It is `number` of `total` on the ladder. Only those inside are told the `profile`."""

    number: int
    total: int
    terms: Meeting
    attempt: Attempt
    profile: str | None


@dataclass(frozen=True, slots=True)
class ClubAtTable:
    """`horses` are the careers of the evening's horses, or of the whole stable in the lobby."""

    seats: list[SeatInClub] = field(default_factory=list)
    horses: list[Career | None] = field(default_factory=list)
    club: ClubInside | None = None
    meeting: MeetingAtTable | None = None
    played: float = 0


def with_stable(setup: Setup, club: Club) -> Setup:
    names, silks = zip(*((horse.name, horse.silks) for horse in club.stable), strict=True)
    return replace(setup, stable=names, silks=silks)


def _news(found: ClubFigures, code: str, id_: str) -> tuple[list[EarnedBadge], list[ClubRecord]]:
    """A club's first record of a kind is no news, since it has beaten nothing."""
    badges = [it for member in found.profiles if member.id == id_ for it in member.badges]
    bests = {record.name: record for record in reversed(found.records)}
    earlier = {record.name for record in found.records if record.table != code}
    records = [it for it in bests.values() if it.profile == id_ and it.name in earlier]
    return [it for it in badges if it.table == code], [it for it in records if it.table == code]


def _meeting(game: Game, inside: bool) -> MeetingAtTable | None:
    number = game.entered.meeting
    if not (number and (terms := meeting_of(number))):
        return None
    profile = climber(game) if inside else None
    return MeetingAtTable(number, len(MEETINGS), terms, judge(terms, game.result), profile)


@dataclass(frozen=True, slots=True)
class ClubTables:
    _storage: Storage
    _club_store: ClubStore
    _tables: LoadedTables

    @operation("GET /api/tables/{code}/club")
    async def club_at_table(self, actor: Actor, code: Code) -> ClubAtTable | None:
        """Anybody who can watch the table gets what its show needs. `None` is for no club."""
        table = self._tables.find(code)
        if not self._in_a_club(table.code):
            return None
        state, moment = table.state, (table.code, table.state.step)
        reading = await self._club_store.readings.get(
            moment, partial(self._read, table.code, state)
        )
        if reading is None:
            return None
        club, entered, game, found = reading
        seats = [
            SeatInClub(
                seat.name,
                seat.person,
                seat.profile is not None,
                seat.claim is not None,
                seat.profile.silks if seat.profile else None,
                *_news(found, table.code, seat.profile.id if seat.profile else ""),
            )
            for seat in recognise(club, entered, state)
        ]
        stalls = (club.stalls.get(name_key(horse)) for horse in state.evening.horses)
        horses = [None if stall is None else found.stable[stall] for stall in stalls]
        inside = None
        if club.is_member(actor) or state.knows(actor.key):
            people = people_of(club, actor)
            inside = ClubInside(club.id, club.name, club.is_host(actor), people, found.seasons[0])
        meeting = _meeting(game, inside is not None) if game else None
        return ClubAtTable(seats, horses or [*found.stable], inside, meeting, entered.played)

    def _in_a_club(self, code: str) -> bool:
        return self._storage.read_now(lambda db: clubs.entry_of(db, code)) is not None

    async def _read(self, code: str, state: TableState) -> ClubReading | None:
        def crediting(db: sqlite3.Connection) -> list[Statement]:
            entered = clubs.entry_of(db, code)
            if entered is None:
                return []
            return list(crediting_recognised(clubs.load(db, entered.club), entered, state))

        await self._club_store.change(crediting)
        entered = self._storage.read_now(lambda db: clubs.entry_of(db, code))
        if entered is None:
            return None
        club, played = await self._club_store.with_games(entered.club)
        game = next((game for game in played if game.entered.code == code), None)
        return club, entered, game, figures(club, played, slice(0))

    def own_club(self, actor: Actor, id_: str) -> Club:
        return self._storage.read_now(lambda db: open_to(db, actor, id_))

    async def enter(
        self, actor: Actor, code: str, id_: str, credits: dict[str, str | None],
        meeting: int | None = None,
    ) -> None:  # fmt: skip
        """Make a game that has just been opened one of the club's."""
        state = self._tables.find(code).state

        def entering(db: sqlite3.Connection) -> list[Statement]:
            if clubs.entry_of(db, code):
                return []
            club = clubs.load(db, id_)
            host = actor.key if club.is_host(actor) else None
            entered = Entered(code, id_, club.season, time.time(), host, meeting, credits)
            return [*clubs.entering(entered), *crediting_recognised(club, entered, state)]

        await self._club_store.change(entering)
