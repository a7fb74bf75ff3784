"""Limits on how often something may be done. Every limit on a rate is one of these."""

import time


class Allowance:
    """A token bucket, which allows `burst` uses at once and regains `per_second` each second."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._since = burst, time.monotonic()

    def seconds_until(self, uses: int) -> float:
        """Return how long it is until this many uses are allowed, which is 0 if they are now."""
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._since) * self._per_second)
        self._since = now
        return (uses - self._left) / self._per_second if uses > self._left else 0

    def available(self) -> bool:
        return not self.seconds_until(1)

    def spend(self, uses: int = 1) -> bool:
        """Take this many uses if they are all allowed now, and return whether they were."""
        if self.seconds_until(uses):
            return False
        self._left -= uses
        return True


class PerAddress:
    """Keeps an allowance for each of the `remembered` client addresses that were seen last.

    Unless `burst` says otherwise, an address may use a whole minute's worth at once.
    """

    def __init__(
        self, per_minute: float, burst: float | None = None, remembered: int = 4096
    ) -> None:
        self._per_second, self._burst = per_minute / 60, burst or per_minute
        self._remembered = remembered
        self._allowances: dict[str, Allowance] = {}

    def __getitem__(self, address: str) -> Allowance:
        fresh = Allowance(self._per_second, self._burst)
        allowance = self._allowances[address] = self._allowances.pop(address, fresh)
        if len(self._allowances) > self._remembered:
            del self._allowances[next(iter(self._allowances))]
        return allowance
