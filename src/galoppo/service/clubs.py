"""Operations on a club itself: founding, reading, changing, exporting and erasing it."""

import sqlite3
from contextlib import suppress
from dataclasses import dataclass

from pydantic_core import to_json

from galoppo.bots import Character
from galoppo.club.changes import ClubChange, Enrol
from galoppo.club.figures import figures
from galoppo.club.members import OWNER, USUAL_STABLE, Club, Stall
from galoppo.club.shapes import ClubFigures
from galoppo.rules import Refusal
from galoppo.rules.names import clean_name, name_key, require_recognisable
from galoppo.rules.tracks import STABLE
from galoppo.store import clubs, games
from galoppo.store.writer import Statement
from galoppo.table.state import Actor, Dice

from .club_changes import Changer, new_id
from .club_store import ClubStore
from .operations import operation
from .storage import Storage

EVENINGS_A_PAGE = 20
EXPORT_FORMAT = 1


@dataclass(frozen=True, slots=True)
class NewClub:
    """The people at `table` become its first members, and that evening its first."""

    name: str
    table: str | None = None


@dataclass(frozen=True, slots=True)
class LastSeat:
    name: str
    bot: Character | None
    face: int


@dataclass(frozen=True, slots=True)
class LastEvening:
    """`guests` are the bots, and the people who played on the host's device."""

    names: list[str]
    guests: list[LastSeat]
    phones: bool
    dice: Dice


@dataclass(frozen=True, slots=True)
class ClubPerson:
    """`mine` says that this device holds the profile."""

    id: str
    name: str
    face: int
    silks: int
    mine: bool


@dataclass(frozen=True, slots=True)
class ClubCard:
    """What a device needs to start an evening in one of its clubs."""

    id: str
    name: str
    host: bool
    people: list[ClubPerson]
    stable: tuple[Stall, ...]
    last: LastEvening | None


@dataclass(frozen=True, slots=True)
class ClubPage:
    """`mine` is the profiles that this device holds; `more` says that earlier evenings follow."""

    id: str
    name: str
    host: bool
    mine: list[str]
    figures: ClubFigures
    more: bool


def people_of(club: Club, actor: Actor) -> list[ClubPerson]:
    return [
        ClubPerson(it.id, it.name, it.face, it.silks, it.key == actor.key)
        for it in club.profiles.values()
    ]


def open_to(db: sqlite3.Connection, actor: Actor, id_: str, table: str | None = None) -> Club:
    """To anybody but its members and those seated at `table`, a club does not exist."""
    club = clubs.load(db, id_)
    if club.is_member(actor):
        return club
    entered = clubs.entry_of(db, table) if table and table.isascii() else None
    if entered and entered.club == id_ and games.load(db, entered.code).state.knows(actor.key):
        return club
    raise Refusal("no_such_club")


def _card(db: sqlite3.Connection, club: Club, actor: Actor) -> ClubCard:
    last = None
    with suppress(Refusal):
        last = _last_evening(db, club)
    people = people_of(club, actor)
    return ClubCard(club.id, club.name, club.is_host(actor), people, club.stable, last)


def _last_evening(db: sqlite3.Connection, club: Club) -> LastEvening | None:
    if (entered := clubs.latest_evening(db, club.id)) is None:
        return None
    state = games.load(db, entered.code).state
    names, guests = [], []
    for seat in state.evening.present:
        name, face, at = state.evening.players[seat].name, state.faces[seat], state.seats[seat]
        if profile := club.profiles.get(entered.credits.get(name) or ""):
            name, face = profile.name, profile.face
        names.append(name)
        if at.key is None or at.key == state.host or not state.setup.phones:
            guests.append(LastSeat(name, None if at.key else at.bot, face))
    return LastEvening(names, guests, state.setup.phones, state.setup.dice)


@dataclass(frozen=True, slots=True)
class Clubs:
    _storage: Storage
    _club_store: ClubStore

    @operation("GET /api/clubs")
    async def clubs(self, actor: Actor) -> list[ClubCard]:
        return self._storage.read_now(
            lambda db: [_card(db, club, actor) for club in clubs.of_member(db, actor)]
        )

    @operation("POST /api/clubs", cost="creation", status=201)
    async def found_club(self, actor: Actor, new: NewClub) -> ClubCard:
        """A device hosts one club, so asking twice gives the same one."""

        def founding(db: sqlite3.Connection) -> list[Statement]:
            if any(club.is_host(actor) for club in clubs.of_member(db, actor)):
                return []
            name = clean_name(new.name)
            require_recognisable(name, ())
            hosts = frozenset({actor.key, OWNER} if actor.owner else {actor.key})
            stalls = {name_key(horse): at for at, horse in enumerate(STABLE)}
            club = Club(new_id(), name, 1, hosts, {}, USUAL_STABLE, stalls)
            first = Changer(db, club, actor).add_evening(new.table, enrol=True) if new.table else []
            return clubs.founding(club) + first

        await self._club_store.change(founding)
        return (await self.clubs(actor))[0]

    @operation("GET /api/clubs/{club}", cost="job")
    async def club(
        self, actor: Actor, club: str, skip: int = 0, table: str | None = None
    ) -> ClubPage:
        """A passing guest names the `table` that they sit at."""
        self._storage.read_now(lambda db: open_to(db, actor, club, table))
        stored, played = await self._club_store.with_games(club)
        found = figures(stored, played, slice(skip, skip + EVENINGS_A_PAGE))
        more = sum(game.entered.meeting is None for game in played) > skip + EVENINGS_A_PAGE
        mine = [profile.id for profile in stored.held_by(actor)]
        return ClubPage(club, stored.name, stored.is_host(actor), mine, found, more)

    @operation("POST /api/clubs/{club}", cost="job", status=204)
    async def change_club(self, actor: Actor, club: str, change: ClubChange) -> None:
        table = change.table if isinstance(change, Enrol) else None
        await self._club_store.change(
            lambda db: Changer(db, open_to(db, actor, club, table), actor).statements(change)
        )

    @operation("GET /api/clubs/{club}/file", cost="job", media_type="application/json")
    async def club_file(self, actor: Actor, club: str) -> str:
        """Everything that the club's pages show, as JSON. It holds no key."""
        self._storage.read_now(lambda db: open_to(db, actor, club)).require_host(actor)
        stored, played = await self._club_store.with_games(club)
        whole = {"format": EXPORT_FORMAT, "name": stored.name, "figures": figures(stored, played)}
        return to_json(whole, indent=1).decode()

    @operation("DELETE /api/clubs/{club}", cost="job", status=204)
    async def erase_club(self, actor: Actor, club: str) -> None:
        def erasing(db: sqlite3.Connection) -> list[Statement]:
            open_to(db, actor, club).require_host(actor)
            return clubs.erasing(club)

        await self._club_store.change(erasing)
