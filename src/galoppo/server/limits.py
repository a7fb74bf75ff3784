"""The server's limits. They are well above real use, and stop one device spoiling an evening."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network

import anyio

from galoppo.rules import Refusal
from galoppo.service.allowance import PerAddress
from galoppo.service.operations import Cost
from galoppo.service.options import ServiceLimits


@dataclass(frozen=True, slots=True)
class Limits(ServiceLimits):
    """docs/hosting.md lists these for users."""

    commands_per_second: float = 100
    command_burst: int = 300
    creations_per_minute: int = 600
    imports_per_minute: int = 60
    jobs_per_minute: int = 600
    silent_per_address: int = 1000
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


class AddressLimits:
    """Counts what each client address has used of the limits."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._costs: dict[Cost, PerAddress] = {
            "creation": PerAddress(limits.creations_per_minute),
            "import": PerAddress(limits.imports_per_minute),
            "job": PerAddress(limits.jobs_per_minute),
        }
        self._silent: dict[str, dict[anyio.CancelScope, None]] = {}

    def spend(self, cost: Cost, address: str) -> None:
        if not self._costs[cost][address].spend():
            raise Refusal("too_fast")

    @contextmanager
    def awaiting_hello(self, address: str) -> Iterator[None]:
        """Give up on a socket that is silent for too long, or is the oldest of too many.

        The newest is never the one refused, since it may be a player who is returning.
        """
        silent = self._silent.setdefault(address, {})
        if len(silent) >= self._limits.silent_per_address:
            oldest = next(iter(silent))
            del silent[oldest]
            oldest.cancel()
        with anyio.move_on_after(self._limits.hello_seconds) as scope:
            silent[scope] = None
            try:
                yield
            finally:
                silent.pop(scope, None)
                if not self._silent.get(address):
                    self._silent.pop(address, None)
