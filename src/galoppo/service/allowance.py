"""Limits on how often something may be done."""

import time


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
    """Keeps an allowance for each client address. Only the most recent addresses are kept.

    Unless `burst` says otherwise, an address may use a whole minute's worth at once.
    """

    REMEMBERED = 4096

    def __init__(self, per_minute: float, burst: float | None = None) -> None:
        self._per_second, self._burst = per_minute / 60, burst or per_minute
        self._allowances: dict[str, Allowance] = {}

    def __getitem__(self, address: str) -> Allowance:
        fresh = Allowance(self._per_second, self._burst)
        allowance = self._allowances[address] = self._allowances.pop(address, fresh)
        if len(self._allowances) > self.REMEMBERED:
            del self._allowances[next(iter(self._allowances))]
        return allowance
