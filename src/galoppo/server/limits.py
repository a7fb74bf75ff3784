"""The server's limits. They are well above real use, and stop one device spoiling an evening."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network

from galoppo.rules import Refusal
from galoppo.service.loaded_tables import LoadedTables
from galoppo.service.operations import Cost
from galoppo.service.options import ServiceLimits
from galoppo.table.game.state import Actor
from galoppo.table.live.table import LiveTable


@dataclass(frozen=True, slots=True)
class Limits(ServiceLimits):
    """docs/hosting.md lists these for users."""

    commands_per_second: float = 100
    command_burst: int = 300
    connections: int = 10_000
    connections_per_address: int = 1500
    creations_per_minute: int = 600
    imports_per_minute: int = 60
    jobs_per_minute: int = 600
    wrong_codes_per_minute: int = 10
    unread_bytes: int = 4_000_000
    hello_seconds: float = 10
    stall_seconds: float = 30
    upload_seconds: float = 900
    upload_bytes: int = 200 * 2**20  # This much may be in memory, and half from one address.


def counted_address(host: str, prefix: int = 64) -> str:
    """Return the address that limits are counted by.

    For IPv6 that is a prefix. A home has at least a /64, and one customer can get a whole /48.
    """
    if ":" in host:
        with suppress(ValueError):
            address = IPv6Address(host)
            return str(address.ipv4_mapped or IPv6Network((int(address), prefix), strict=False))
    return host


class Connections:
    """Counts open WebSockets, in all and by address, so that one address cannot take them all."""

    def __init__(self, limits: Limits) -> None:
        self._limits, self._by_address, self.total = limits, Counter[str](), 0

    @contextmanager
    def admit(self, address: str) -> Iterator[None]:
        held, limits = self._by_address, self._limits
        if self.total >= limits.connections or held[address] >= limits.connections_per_address:
            raise Refusal("server_busy")
        self.total += 1
        held[address] += 1
        try:
            yield
        finally:
            self.total -= 1
            held[address] -= 1
            if not held[address]:
                del held[address]


class Allowance:
    """A token bucket, which allows `burst` uses at once and regains `per_second` each second."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._since = burst, time.monotonic()

    def available(self) -> bool:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._since) * self._per_second)
        self._since = now
        return self._left >= 1

    def spend(self) -> bool:
        allowed = self.available()
        self._left -= allowed
        return allowed


class PerAddress:
    """Keeps an allowance for each client address. Only the most recent addresses are kept."""

    REMEMBERED = 4096

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._allowances: dict[str, Allowance] = {}

    def __getitem__(self, address: str) -> Allowance:
        fresh = Allowance(self._per_minute / 60, self._per_minute)
        allowance = self._allowances[address] = self._allowances.pop(address, fresh)
        if len(self._allowances) > self.REMEMBERED:
            del self._allowances[next(iter(self._allowances))]
        return allowance


class AddressLimits:
    """What each client address has used of the limits."""

    def __init__(self, limits: Limits) -> None:
        self.connections = Connections(limits)
        self._costs: dict[Cost, PerAddress] = {
            "creation": PerAddress(limits.creations_per_minute),
            "import": PerAddress(limits.imports_per_minute),
            "job": PerAddress(limits.jobs_per_minute),
        }
        self._wrong_codes = PerAddress(limits.wrong_codes_per_minute)

    def spend(self, cost: Cost, address: str) -> None:
        if not self._costs[cost][address].spend():
            raise Refusal("too_fast")

    def find_table(self, tables: LoadedTables, address: str, code: str, actor: Actor) -> LiveTable:
        """After too many wrong codes, an address finds only the tables that know its key."""
        guesses = self._wrong_codes[address]
        may_guess = actor.owner or guesses.available()
        try:
            table = tables.find(code)
        except Refusal as refusal:
            if not may_guess:
                raise Refusal("too_many_guesses") from None
            if refusal.code == "no_such_table":
                guesses.spend()
            raise
        if not (may_guess or table.knows(actor.key)):
            raise Refusal("too_many_guesses")
        return table
