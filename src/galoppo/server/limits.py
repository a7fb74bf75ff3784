"""Limits well above real use, so that one device cannot spoil everyone's evening."""

import time
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Limits:
    """docs/hosting.md lists these for users."""

    message_bytes: int = 16_384
    commands_per_second: float = 100
    command_burst: int = 300
    connections: int = 2000
    connections_per_table: int = 60
    open_tables: int = 1000
    creations_per_minute: int = 600
    jobs_per_minute: int = 600
    wrong_codes_per_minute: int = 10
    unread_bytes: int = 4_000_000
    hello_seconds: float = 10
    idle_seconds: float = 30


class Allowance:
    """A token bucket: `burst` at once, refilled at `per_second`."""

    __slots__ = ("_burst", "_left", "_per_second", "_since")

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
    """An allowance for each client address, for the most recent few thousand."""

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
