"""A club at one of its tables: entering a new game, who is who, and what the show announces."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from galoppo.club.figures import Game
from galoppo.club.keeping import nameless, would_be_missed
from galoppo.club.ladder import Attempt, climber, judge, meeting_of
from galoppo.club.meetings import Meeting
from galoppo.club.members import Club, Entered, Stall
from galoppo.club.recognition import recognise
from galoppo.club.shapes import Career, ClubFigures, ClubRecord, EarnedBadge, Season
from galoppo.formats.layout import Course
from galoppo.rules.names import appearance, clean_name
from galoppo.rules.tracks import STABLE
from galoppo.store import clubs
from galoppo.store.writer import Statement
from galoppo.table.game.state import Actor, Setup, TableState

from .club_changes import crediting_recognised
from .club_seats import catching_up
from .club_store import ClubReading, ClubStore
from .clubs import ClubPerson, is_visitor, open_to, people_of
from .loaded_tables import LoadedTables
from .operations import Code, operation
from .storage import Storage


@dataclass(frozen=True, slots=True)
class SeatInClub:
    """`claims` is true while the seat waits for the host to give it the profile of its name.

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
    """What only members, and people seated at the table, are told.

    A club that is not `founded` only holds ladders, and has no pages.
    """

    id: str
    name: str
    host: bool
    people: list[ClubPerson]
    season: Season
    founded: bool


@dataclass(frozen=True, slots=True)
class MeetingAtTable:
    """A ladder meeting and its `number`. Only members and the seated are told the `profile`."""

    number: int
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


def _naming_horses(club: Club, horses: Sequence[str]) -> Iterator[Statement]:
    """A horse that is named at set-up joins the stable, unless the family has named its stall."""
    running = set(map(appearance, horses))
    known = {appearance(name) for name in (*club.stalls, *(it.name for it in club.stable))}
    for stall, (name, old) in enumerate(zip(map(clean_name, horses), club.stable, strict=False)):
        spare = old.name in STABLE and appearance(old.name) not in running
        if spare and appearance(name) not in known:
            yield from clubs.saving_horse(club.id, stall, Stall(name, old.silks))


def _noting_host(actor: Actor, entered: Entered, db: sqlite3.Connection) -> list[Statement]:
    """Record the owner's current key as the game's host. Its browser has a key for each address."""
    hosts = clubs.load(db, entered.club).is_host(actor)
    return [clubs.hosting(entered.code, actor.key)] if hosts else []


def _news(found: ClubFigures, code: str, id_: str) -> tuple[list[EarnedBadge], list[ClubRecord]]:
    """Return the badges and records that a member won at this table. A first record is left out."""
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
    return MeetingAtTable(number, terms, judge(terms, game.result), profile)


@dataclass(frozen=True, slots=True)
class ClubTables:
    _storage: Storage
    _club_store: ClubStore
    _tables: LoadedTables

    @operation("GET /api/tables/{code}/club")
    async def club_at_table(self, actor: Actor, code: Code) -> ClubAtTable | None:
        """Anybody who can watch the table gets what its show needs. `None` is for no club."""
        table = self._tables.find(code)
        if (entered := self._entry(table.code)) is None:
            return None
        state, moment = table.state, (table.code, table.state.step)
        if actor.owner and actor.key == state.host != entered.host:
            await self._club_store.change(partial(_noting_host, actor, entered))
        reading = await self._club_store.readings.get(
            moment, partial(self._read, table.code, state, actor.public)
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
        stalls = (club.stall_of(horse, entered.played) for horse in state.evening.horses)
        horses = [None if stall is None else found.stable[stall] for stall in stalls]
        inside = None
        if club.is_member(actor) or is_visitor(actor, state):
            people = people_of(club, actor)
            inside = ClubInside(
                club.id, club.name, club.is_host(actor), people, found.seasons[0], club.founded
            )
        meeting = _meeting(game, inside is not None) if game else None
        return ClubAtTable(seats, horses or [*found.stable], inside, meeting, entered.played)

    async def name_horses(self, code: str, horses: Sequence[str]) -> None:
        """Take horses that were named in a lobby into the stable of the table's club, if any."""
        if horses and (entered := self._entry(code)):
            await self._club_store.change(
                lambda db: list(_naming_horses(clubs.load(db, entered.club), horses))
            )

    def with_club_rights(self, actor: Actor, code: str) -> Actor:
        """Return the actor with the owner's right to host this table, if the game is theirs.

        A club's games are its hosts', and a meeting is also its player's.
        """
        if actor.owner or (entered := self._entry(code)) is None:
            return actor
        club = self._storage.read_now(lambda db: clubs.load(db, entered.club))
        climbing = entered.meeting and any(
            profile.id in entered.credits.values() for profile in club.held_by(actor)
        )
        return replace(actor, owner=club.is_host(actor) or bool(climbing))

    async def keep_what_was_won(self, code: str, expired: bool = False) -> None:
        """Before a game is deleted, keep the stars or the closed season that depend on it.

        Nobody chose to delete a game that has `expired`, so the present season keeps it too.
        """
        if (entered := self._entry(code)) is None:
            return
        club, played = await self._club_store.with_games(entered.club)

        def keeping(db: sqlite3.Connection) -> list[Statement]:
            game, now = (
                next((it for it in played if it.table == code), None),
                clubs.entry_of(db, code),
            )
            if not (game and now):
                return []
            evening = game.result.ended and game.entered.meeting is None
            if not ((expired and evening) or would_be_missed(club, played, game)):
                return []
            kept = nameless(club, Game(now, game.result))
            return clubs.entering(kept.entered, kept.result)

        await self._club_store.change(keeping)

    def _entry(self, code: str) -> Entered | None:
        return self._storage.read_now(lambda db: clubs.entry_of(db, code))

    async def _read(self, code: str, state: TableState, public: bool) -> ClubReading | None:
        def crediting(db: sqlite3.Connection) -> list[Statement]:
            entered = clubs.entry_of(db, code)
            return catching_up(db, entered, state, public) if entered else []

        await self._club_store.change(crediting)
        if (entered := self._entry(code)) is None:
            return None
        club, played = await self._club_store.with_games(entered.club)
        game = next((game for game in played if game.entered.code == code), None)
        return club, entered, game, await self._club_store.figures(club, played, slice(0))

    def last_course(self, club: Club) -> Course | None:
        if entered := self._storage.read_now(lambda db: clubs.latest_evening(db, club.id)):
            return self._tables.load(entered.code).state.setup.course
        return None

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
            return [
                *clubs.entering(entered),
                *crediting_recognised(club, entered, state, actor.public),
                *_naming_horses(club, state.setup.horses),
            ]

        await self._club_store.change(entering)
