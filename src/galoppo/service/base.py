"""What the operations on every subject share."""

import asyncio
import hmac
import re

from galoppo.rules import Refusal
from galoppo.table.requests import KEY_PATTERN
from galoppo.table.state import Actor, hashed

from .jobs import Jobs
from .live_odds import LiveOdds
from .loaded_tables import LoadedTables
from .options import Options
from .storage import Storage


class ServiceBase:
    def __init__(self, storage: Storage, jobs: Jobs, options: Options) -> None:
        self.storage, self.jobs, self.options = storage, jobs, options
        self.odds = LiveOdds(jobs)
        self.tables = LoadedTables(storage, options, self.odds.refresh)
        self.club_lock = asyncio.Lock()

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
