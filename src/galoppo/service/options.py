"""How one service is set up."""

import hmac
import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random, SystemRandom

from galoppo.rules import Refusal
from galoppo.rules.grandstand import MOST_GUESTS
from galoppo.table.game.opening import CODE_LENGTH, PUBLIC_CODE_LENGTH
from galoppo.table.game.requests import KEY_PATTERN
from galoppo.table.game.state import Actor, hashed
from galoppo.table.live.timetable import Waits

_UNPREDICTABLE = SystemRandom()


@dataclass(frozen=True, slots=True)
class ServiceLimits:
    """The limits that hold whatever the transport. docs/hosting.md lists them for users."""

    message_bytes: int = 131_072  # A programme may list 1,000 guests.
    connections: int = 10_000
    connections_per_address: int = 1500
    connections_per_table: int = 60
    guest_connections: int = MOST_GUESTS
    open_tables: int = 2000
    tables_per_address: int = 100
    tables_per_family: int = 20
    wrong_codes_per_minute: int = 10
    idle_seconds: float = 30
    stale_seconds: float = 1


@dataclass(frozen=True, slots=True)
class Options:
    """`addresses` gives the URLs that other devices can reach, and `named_address` one by name.

    `announce` is told the code of each table that the owner opens for phones.
    A `seed` makes dice and bots predictable, for tests.
    `quit` stops the program, where its owner may do that from the page.
    A server with a `public_url` is a public one, whose users are strangers to each other.
    A game is deleted `keep_days` after its last move, or never if that is None.
    `backup_days` is the number of daily backups that the operator keeps.
    """

    owner_key: str
    addresses: Callable[[], list[str]] = list
    announce: Callable[[str], None] = lambda code: None
    waits: Waits = Waits()
    limits: ServiceLimits = ServiceLimits()
    seed: int | None = None
    named_address: Callable[[], str | None] = lambda: None
    quit: Callable[[], None] | None = None
    public_url: str | None = None
    keep_days: int | None = None
    backup_days: int = 0

    @property
    def at_home(self) -> bool:
        return self.public_url is None

    @property
    def code_length(self) -> int:
        """A public server's codes are longer, because anybody can try to guess them."""
        return CODE_LENGTH if self.at_home else PUBLIC_CODE_LENGTH

    def actor(
        self, key: str, owner_key: str | None = None, address: str = "", link_secret: str = ""
    ) -> Actor:
        """Identify a device from the keys that it presents."""
        if not re.fullmatch(KEY_PATTERN, key):
            raise Refusal("key_needed")
        owner = hmac.compare_digest(hashed(owner_key or ""), hashed(self.owner_key))
        householder, public = owner and self.at_home, not self.at_home
        return Actor(hashed(key), owner, householder, public, address, link_secret)

    def dice_random(self, step: int) -> Random:
        """Return the source of a table's secrets. With a seed, other tables do not affect it."""
        return _UNPREDICTABLE if self.seed is None else Random(f"dice:{self.seed}:{step}")

    def bot_random(self, step: int) -> Random:
        return Random(None if self.seed is None else f"bots:{self.seed}:{step}")
