"""The service, which builds the objects that hold the operations and hands each what it needs."""

from collections.abc import Callable
from typing import Any, get_type_hints

from .backups import Backups
from .boards import Boards
from .channel import Channel
from .club_cards import ClubCards
from .club_files import ClubFiles
from .club_store import ClubStore
from .club_tables import ClubTables
from .clubs import Clubs
from .door import Door
from .families import Families
from .games import Games
from .general import General
from .guesses import Guesses
from .jobs import Jobs, family
from .ladder import Ladders
from .live_odds import LiveOdds
from .loaded_tables import LoadedTables
from .operations import Operation, operations_of
from .options import Options
from .photos import Photos
from .quotas import Quotas
from .storage import Storage
from .stories import Stories


class Service:
    """The one object that a transport talks to. Make, use and close it on one event loop.

    An operation raises `Refusal`, or `FileFault` for an upload. `failures.failure` turns either
    into a message.
    """

    door: Door
    general: General
    photos: Photos
    boards: Boards
    games: Games
    stories: Stories
    clubs: Clubs
    club_tables: ClubTables
    club_cards: ClubCards
    club_files: ClubFiles
    ladders: Ladders
    backups: Backups
    families: Families

    def __init__(self, storage: Storage, jobs: Jobs, options: Options) -> None:
        self.storage, self.jobs, self.options = storage, jobs, options
        self._odds = LiveOdds(jobs)
        quotas = Quotas(storage)
        self.tables = LoadedTables(storage, jobs, options, quotas, self._odds.refresh)
        self.club_store = ClubStore(storage, jobs, quotas)

        self.door = Door(storage, self.tables, Guesses(options.limits.wrong_codes_per_minute))
        self.general = General(jobs, options)
        self.photos = Photos(storage, jobs, quotas)
        self.boards = Boards(storage, jobs, self.photos, quotas)
        self.stories = Stories(storage, jobs, self.tables)
        self.clubs = Clubs(storage, self.club_store)
        self.club_tables = ClubTables(storage, self.club_store, self.tables)
        self.club_cards = ClubCards(
            storage, options, self.club_store, self.club_tables, self.tables
        )
        self.club_files = ClubFiles(storage, self.club_store)
        self.games = Games(
            storage, jobs, options, self.tables, self.boards, self.club_tables, quotas
        )
        self.ladders = Ladders(storage, options, self.club_store, self.club_tables, self.games)
        self.backups = Backups(storage, jobs, options, quotas, self.club_store)
        self.families = Families(storage, options, self.tables, self.club_store, self.club_tables)

    async def perform(self, operation: Operation, arguments: dict[str, Any]) -> Any:
        if actor := arguments.get("actor"):
            family.set(actor.key)
        return await operation.function(getattr(self, _SUBJECTS[operation]), **arguments)

    def open_channel(self, send: Callable[[str], None], address: str = "") -> Channel:
        """`send` must not block. `address` is the network that the device connects from."""
        occupancy, with_club_rights = self.tables.occupancy, self.club_tables.with_club_rights
        return Channel(
            self.door, occupancy, self._odds, self.options, with_club_rights, send, address
        )

    def close(self) -> None:
        """Stop the tables and the odds. Storage and jobs are closed by whoever handed them in."""
        self.families.close()
        self.tables.close()
        self._odds.close()


_SUBJECTS = {
    operation: attribute
    for attribute, subject in get_type_hints(Service).items()
    for operation in operations_of(subject)
}
OPERATIONS = {operation.name: operation for operation in _SUBJECTS}
