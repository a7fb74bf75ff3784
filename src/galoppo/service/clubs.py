"""Operations on a club itself: founding, reading, changing, exporting and erasing it."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from galoppo.bots import Character
from galoppo.club.changes import CloseSeason, ClubChange, Enrol
from galoppo.club.members import Club, Stall, keys_of, stable_led_by
from galoppo.club.shapes import ClubFigures
from galoppo.rules import HouseRules, Refusal
from galoppo.rules.names import clean_name, name_key, require_recognisable
from galoppo.store import club_cards, clubs, families, games
from galoppo.store.writer import Statement
from galoppo.table.game.roles import Situation, is_trusted
from galoppo.table.game.state import Actor, Dice, RealBoard, TableState

from .club_changes import ClubEditor, new_id
from .club_store import ClubStore
from .operations import operation
from .storage import Storage

EVENINGS_A_PAGE = 20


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
    """`guests` are the bots, and the people who played on the host's device.

    `horses` are those chosen at set-up, if any were, under the names that they have now.
    """

    names: list[str]
    guests: list[LastSeat]
    phones: bool
    dice: Dice
    house: HouseRules
    schedina: bool
    tournament_fee: int | None
    horses: list[str]
    real_board: RealBoard | None


@dataclass(frozen=True, slots=True)
class ClubPerson:
    """`mine` says that this device holds the profile."""

    id: str
    name: str
    face: int
    silks: int
    mine: bool


@dataclass(frozen=True, slots=True)
class OwnClub:
    """What a device needs to start an evening in one of its clubs."""

    id: str
    name: str
    host: bool
    people: list[ClubPerson]
    stable: tuple[Stall, ...]
    last: LastEvening | None


@dataclass(frozen=True, slots=True)
class ClubPage:
    """`mine` is the profiles that this device holds; `more` says that earlier evenings follow.

    A host is told how many `cards` are valid, and how many devices have become `card_hosts`.
    """

    id: str
    name: str
    host: bool
    mine: list[str]
    figures: ClubFigures
    more: bool
    cards: int
    card_hosts: int


def people_of(club: Club, actor: Actor) -> list[ClubPerson]:
    return [
        ClubPerson(it.id, it.name, it.face, it.silks, it.key == actor.key)
        for it in club.profiles.values()
    ]


def is_visitor(actor: Actor, state: TableState) -> bool:
    """True for a device at this table that may look at the table's club, and join it.

    On a public server anybody with the code can sit down, so the host must have begun the evening
    with them.
    """
    seated = state.knows(actor.key) and is_trusted(Situation.of(state), actor)
    return seated or actor.key == state.host


def open_to(db: sqlite3.Connection, actor: Actor, id_: str, table: str | None = None) -> Club:
    """Load a club. Anybody but its members and those seated at `table` is told it is missing."""
    club = clubs.load(db, id_)
    if club.is_member(actor):
        return club
    entered = clubs.entry_of(db, table) if table else None
    if entered and entered.club == id_ and is_visitor(actor, games.load(db, entered.code).state):
        return club
    raise Refusal("no_such_club")


def listing(db: sqlite3.Connection, club: Club, actor: Actor) -> OwnClub:
    last = None
    with suppress(Refusal):
        last = _last_evening(db, club)
    people = people_of(club, actor)
    return OwnClub(club.id, club.name, club.is_host(actor), people, club.stable, last)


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
    setup = state.setup
    stalls = {horse: club.stall_of(horse, entered.played) for horse in setup.horses}
    horses = [horse if at is None else club.stable[at].name for horse, at in stalls.items()]
    rules = setup.house, setup.schedina, setup.tournament_fee
    field = [*dict.fromkeys(horses)]
    return LastEvening(names, guests, setup.phones, setup.dice, *rules, field, setup.real_board)


def lone_club(db: sqlite3.Connection, actor: Actor) -> Club:
    """Return the club that holds this device's ladders. If there is none, return a new one."""
    for club in clubs.of_member(db, actor):
        if not (club.founded or club.hosts.isdisjoint(keys_of(actor))):
            return club
    return _with_horses(Club(new_id(), "", 1, frozenset(keys_of(actor)), {}, (), {}, False), ())


def _with_horses(club: Club, horses: Sequence[str]) -> Club:
    stable = stable_led_by(horses)
    stalls = {name_key(horse.name): at for at, horse in enumerate(stable)}
    return replace(club, stable=stable, stalls=stalls)


def hosted_club(db: sqlite3.Connection, actor: Actor) -> Club | None:
    return next((it for it in clubs.of_member(db, actor) if it.founded and it.is_host(actor)), None)


@dataclass(frozen=True, slots=True)
class Clubs:
    _storage: Storage
    _club_store: ClubStore

    @operation("GET /api/clubs")
    async def clubs(self, actor: Actor) -> list[OwnClub]:
        """List the device's clubs. Its new evenings count for the first."""
        return await self._storage.read(
            lambda db: [listing(db, it, actor) for it in clubs.of_member(db, actor) if it.founded]
        )

    @operation("POST /api/clubs", cost="creation", status=201)
    async def found_club(self, actor: Actor, new: NewClub) -> OwnClub:
        """Found a club with the device's ladders in it, or return the one that it already hosts."""

        def founding(db: sqlite3.Connection) -> list[Statement]:
            if hosted_club(db, actor):
                return []
            name = clean_name(new.name)
            require_recognisable(name, ())
            if new.table:
                families.require_claim(db, actor, new.table)
            horses = games.load(db, new.table).state.evening.horses if new.table else ()
            club = _with_horses(replace(lone_club(db, actor), name=name, founded=True), horses)
            first = (
                ClubEditor(db, club, actor).add_evening(new.table, enrol=True) if new.table else []
            )
            return [*clubs.founding(club), *clubs.choosing(club.id, actor), *first]

        await self._club_store.add(actor, founding)
        return next(club for club in await self.clubs(actor) if club.host)

    @operation("GET /api/clubs/{club}", cost="job")
    async def club(
        self, actor: Actor, club: str, skip: int = 0, table: str | None = None
    ) -> ClubPage:
        """Return a club's pages. A player who is not a member must name the `table` they sit at."""
        self._storage.read_now(lambda db: open_to(db, actor, club, table))
        stored, played = await self._club_store.with_games(club)
        found = await self._club_store.figures(stored, played, slice(skip, skip + EVENINGS_A_PAGE))
        more = sum(game.entered.meeting is None for game in played) > skip + EVENINGS_A_PAGE
        mine = [profile.id for profile in stored.held_by(actor)]
        host = stored.is_host(actor)
        cards = self._storage.read_now(lambda db: club_cards.count(db, club)) if host else 0
        card_hosts = len(stored.card_hosts) if host else 0
        return ClubPage(club, stored.name, host, mine, found, more, cards, card_hosts)

    @operation("POST /api/clubs/{club}", cost="job", status=204)
    async def change_club(self, actor: Actor, club: str, change: ClubChange) -> None:
        table = change.table if isinstance(change, Enrol) else None
        if isinstance(change, CloseSeason):
            # Results that are not stored are worked out first, since other clubs wait for a change.
            self._storage.read_now(lambda db: open_to(db, actor, club))
            await self._club_store.with_games(club)
        await self._club_store.change(
            lambda db: ClubEditor(db, open_to(db, actor, club, table), actor).statements(change)
        )

    @operation("DELETE /api/clubs/{club}", cost="job", status=204)
    async def erase_club(self, actor: Actor, club: str) -> None:
        def erasing(db: sqlite3.Connection) -> list[Statement]:
            open_to(db, actor, club).require_host(actor)
            return clubs.erasing(club)

        await self._club_store.change(erasing)
