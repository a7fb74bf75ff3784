"""Operations that open tables, and list or delete saved games."""

import sqlite3
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Annotated

from pydantic import Field

from galoppo.rules import HouseRules, Refusal
from galoppo.rules.evening import MOST_HORSES
from galoppo.rules.house import PALIO
from galoppo.store import clubs, expiry, families, games, guest_logs
from galoppo.store.games import Listed
from galoppo.table.game import opening
from galoppo.table.game.events import EveningChosen, Rematched
from galoppo.table.game.guest_log import GuestRow
from galoppo.table.game.handling import handle
from galoppo.table.game.log import Step
from galoppo.table.game.permissions import require_route
from galoppo.table.game.programme import Programme
from galoppo.table.game.requests import Adjust
from galoppo.table.game.state import Actor, Dice, RealBoard, Setup, TableState
from galoppo.table.game.transaction import Transaction
from galoppo.table.live.table import LiveTable

from .boards import Boards
from .club_tables import ClubTables, with_stable
from .jobs import Jobs
from .loaded_tables import LoadedTables
from .operations import Code, Upload, operation
from .options import Options
from .quotas import Quotas
from .shared_work import SharedWork
from .storage import Storage

PAGE = 10


@dataclass(frozen=True, slots=True)
class NewTable:
    """With `phones` the table waits for people to join. Without `horses` the usual ones run.

    With `club`, the evening counts in that club and its stable runs. With `night`, it is a race
    night. `countdown` is the seconds for betting, or 0 for no limit. With `same_board`, the board
    is that of the club's last evening, as it was then.
    """

    guests: tuple[opening.NewSeat, ...] = ()
    horses: tuple[str, ...] = ()
    board: str = "ippodromo"
    house: HouseRules = HouseRules()
    dice: Dice = "digital"
    schedina: bool = False
    tournament_fee: int | None = None
    phones: bool = False
    club: str | None = None
    night: Programme | None = None
    countdown: int | None = None
    same_board: bool = False
    fewest_horses: Annotated[int, Field(ge=0, le=MOST_HORSES)] = 0
    real_board: RealBoard | None = None


@dataclass(frozen=True, slots=True)
class EveningChoice:
    """The fields are those of `NewTable`. A `board` or `horses` that is left out stays as it is."""

    house: HouseRules
    dice: Dice
    schedina: bool
    tournament_fee: int | None
    board: str | None = None
    horses: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class TableCode:
    code: str


@dataclass(frozen=True, slots=True)
class SavedGames:
    games: list[Listed]
    more: bool


def _marked(db: sqlite3.Connection, actor: Actor, found: Sequence[Listed]) -> list[Listed]:
    own = families.own_games(db, actor.key) if families.is_confined(actor) else set()
    return [
        replace(
            listed,
            abandoned=clubs.is_abandoned(db, listed.code),
            deletable=actor.owner or listed.code in own,
            expires=expiry.of_game(db, listed) if actor.public else None,
        )
        for listed in found
    ]


def _described(db: sqlite3.Connection, codes: Sequence[str]) -> list[Listed]:
    return [listed for code in codes if (listed := games.describe(db, code))]


def _page(db: sqlite3.Connection, actor: Actor, found: Sequence[Listed]) -> SavedGames:
    return SavedGames(_marked(db, actor, found[:PAGE]), len(found) > PAGE)


def require_keeper(actor: Actor) -> None:
    """At home the owner looks after all saved games. In public each family looks after its own."""
    if not (actor.owner or actor.public):
        raise Refusal("owner_only")


@dataclass(frozen=True, slots=True)
class Games:
    _storage: Storage
    _jobs: Jobs
    _options: Options
    _tables: LoadedTables
    _boards: Boards
    _club_tables: ClubTables
    _quotas: Quotas
    _rematches: SharedWork[str] = field(default_factory=lambda: SharedWork(0))

    @operation("POST /api/tables", cost="creation", status=201, most_bytes=2**18)
    async def create_table(self, actor: Actor, new: NewTable) -> TableCode:
        club = None if new.club is None else self._club_tables.own_club(actor, new.club)
        course = self._club_tables.last_course(club) if club and new.same_board else None
        course = course or await self._boards.course(actor, new.board)
        setup = Setup(
            course,
            new.house,
            new.dice,
            new.schedina,
            new.tournament_fee,
            new.horses,
            new.phones,
            night=new.night,
            fewest_horses=new.fewest_horses,
            real_board=new.real_board,
        )
        if club:
            setup = with_stable(setup, club)
        tx = opening.new_table(setup, new.guests, actor.key, self._options.dice_random(0))
        if new.countdown is not None:
            handle(tx, actor, Adjust(countdown=new.countdown))
        code = await self.open_table(actor, tx.step(), tx.state)
        if club:
            await self._club_tables.enter(actor, code, club.id, {})
        return TableCode(code)

    @operation("PUT /api/tables/{code}/evening", cost="job", status=204)
    async def choose_evening(self, actor: Actor, code: Code, choice: EveningChoice) -> None:
        """Change what was set up, which the host may do until the evening begins."""
        table = self._tables.find(code)
        course = await self._boards.course(actor, choice.board) if choice.board else None
        chosen = EveningChosen(
            choice.house, choice.dice, choice.schedina, choice.tournament_fee, choice.horses, course
        )

        def choosing(tx: Transaction) -> None:
            require_route(tx.state, actor, "choose_evening")
            opening.choose_evening(tx, chosen)

        await table.game.submit(choosing)
        await self._club_tables.name_horses(table.code, choice.horses)

    @operation("POST /api/sheets", cost="import", status=201)
    async def import_sheet(self, actor: Actor, file: Upload) -> TableCode:
        from galoppo.formats.document import MOST_BYTES
        from galoppo.history.importing import first_step

        first, state, guest_rows = await self._jobs.read_file(
            partial(first_step, actor.key), await file.read(MOST_BYTES)
        )
        first, state = await self._boards.permitted_game(actor, first, state)
        return TableCode(await self.open_table(actor, first, state, guest_rows))

    @operation("POST /api/tables/{code}/rematch", cost="creation")
    async def rematch(self, actor: Actor, code: Code, palio: bool = False) -> TableCode:
        """Return the table that follows this one. However often it is asked, only one opens.

        With `palio`, it has Palio's rules instead of this table's.
        """
        table = self._tables.find(code)
        require_route(table.state, actor, "rematch")
        opening_it = partial(self._open_rematch, actor, table, PALIO if palio else None)
        return TableCode(await self._rematches.get(table.code, opening_it))

    async def _open_rematch(self, actor: Actor, table: LiveTable, house: HouseRules | None) -> str:
        if table.state.rematch and self._tables.exists(table.state.rematch):
            return table.state.rematch
        first = opening.rematch(table.state, self._options.dice_random(table.state.step), house)
        code = await self.open_table(actor, first.step(), first.state)
        if old := self._storage.read_now(lambda db: clubs.entry_of(db, table.code)):
            names = {player.name for player in first.state.evening.players}
            credits = {name: who for name, who in old.credits.items() if name in names}
            await self._club_tables.enter(
                actor, code, old.club, credits, None if house else old.meeting
            )
        await table.game.submit(lambda tx: tx.record(Rematched(code)))
        return code

    @operation("GET /api/tables/{code}")
    async def describe_table(self, actor: Actor, code: Code) -> Listed:
        table = self._tables.find(code)
        found = await self._storage.read(
            lambda db: _marked(db, actor, _described(db, [table.code]))
        )
        if not found:
            raise Refusal("no_such_table")
        return found[0]

    @operation("GET /api/tables")
    async def saved_games(self, actor: Actor, skip: int = 0) -> SavedGames:
        require_keeper(actor)

        def latest(db: sqlite3.Connection) -> list[Listed]:
            if actor.owner:
                return games.latest(db, PAGE + 1, skip, unfinished_first=True)
            return _described(db, families.games_of(db, actor.key, PAGE + 1, skip))

        return await self._storage.read(lambda db: _page(db, actor, latest(db)))

    @operation("GET /api/club-games")
    async def club_games(self, actor: Actor, skip: int = 0) -> SavedGames:
        """List the games of the clubs that this device hosts, wherever they were played."""

        def page(db: sqlite3.Connection) -> SavedGames:
            codes = clubs.hosted_games(db, actor.key, PAGE + 1, skip)
            return _page(db, actor, _described(db, codes))

        return await self._storage.read(page)

    @operation("DELETE /api/tables/{code}", cost="creation", status=204)
    async def delete_table(self, actor: Actor, code: str) -> None:
        """Another family's game is refused just as one that does not exist."""
        require_keeper(actor)
        own = partial(families.own_games, key=actor.key)
        if not (actor.owner or code.upper() in await self._storage.read(own)):
            raise Refusal("no_such_table")
        await self._club_tables.keep_what_was_won(code.upper())
        await self._tables.delete(code.upper())

    async def open_table(
        self, actor: Actor, first: Step, state: TableState, guest_rows: Sequence[GuestRow] = ()
    ) -> str:
        """Store a new game, which belongs to its host's family, and return its code."""
        size = families.size_of(
            games.storing("", first, state) + guest_logs.storing("", guest_rows)
        )
        with self._quotas.adding(replace(actor, key=state.host), families.Amounts(1, bytes=size)):
            code = await self._tables.create(first, state, guest_rows, address=actor.address)
        if actor.owner and state.setup.phones:
            self._options.announce(code)
        return code
