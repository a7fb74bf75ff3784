"""What the operations on every subject share."""

import asyncio
import hmac
import re

from galoppo.club.figures import Game
from galoppo.club.members import Club, Entered
from galoppo.club.shapes import ClubFigures
from galoppo.rules import Refusal
from galoppo.table.requests import KEY_PATTERN
from galoppo.table.state import Actor, hashed

from .jobs import Jobs
from .live_odds import LiveOdds
from .loaded_tables import LoadedTables
from .options import Options
from .shared_work import SharedWork
from .storage import Storage

# A table's phones ask about its club together. So long, they may miss what another table has done.
READING_SECONDS = 2.0
ClubReading = tuple[Club, Entered, Game | None, ClubFigures]


class ServiceBase:
    def __init__(self, storage: Storage, jobs: Jobs, options: Options) -> None:
        self.storage, self.jobs, self.options = storage, jobs, options
        self.odds = LiveOdds(jobs)
        self.tables = LoadedTables(storage, jobs, options, self.odds.refresh)
        self.club_lock = asyncio.Lock()
        self.club_readings = SharedWork[ClubReading | None](READING_SECONDS)

    def actor(self, key: str, owner_key: str | None = None) -> Actor:
        """Who a device is, from the keys that it presents."""
        if not re.fullmatch(KEY_PATTERN, key):
            raise Refusal("key_needed")
        owner = hmac.compare_digest(hashed(owner_key or ""), hashed(self.options.owner_key))
        return Actor(hashed(key), owner)

    def close(self) -> None:
        """Stop the tables and the odds. Storage and jobs are closed by whoever handed them in."""
        self.tables.close()
        self.odds.close()
