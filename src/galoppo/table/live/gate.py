"""When the gate opens by itself."""

from collections.abc import Collection

from galoppo.table.game.state import TableState
from galoppo.table.show.pacing import GATE_ALL_READY, GATE_MOST_READY, GATE_SOME_READY


def _wait(state: TableState, online: Collection[str]) -> float | None:
    """Return the seconds until the gate opens, or None while nobody is ready.

    People who are offline are not waited for.
    """
    if state.evening.phase != "gate" or state.settings.paused:
        return None
    ready = sum(seat in state.gate_ready for seat in state.people)
    awaited = sum(
        seat not in state.gate_ready and state.seats[seat].key in online for seat in state.people
    )
    if not ready:
        return None
    if not awaited and not state.evening.rights.offers:
        return GATE_ALL_READY
    return GATE_MOST_READY if ready > awaited else GATE_SOME_READY


class Gate:
    """Each new offer starts the count again, so that haggling is never cut short."""

    def __init__(self) -> None:
        self.opens: float | None = None
        self._wait: float | None = None
        self._offers_made = 0

    @property
    def countdown_ends(self) -> float | None:
        """The time at which the gate opens, or None unless somebody is being waited for."""
        return None if self._wait == GATE_ALL_READY else self.opens

    def review(self, state: TableState, online: Collection[str], now: float) -> None:
        """`online` holds the keys of the devices that are connected."""
        wait, offers_made = _wait(state, online), state.evening.rights.offers_made
        if wait is None:
            self.opens = None
        elif self.opens is None or offers_made != self._offers_made or wait > (self._wait or 0):
            self.opens = now + wait
        else:
            self.opens = min(self.opens, now + wait)
        self._wait, self._offers_made = wait, offers_made
