"""A table's clocks: when its screens catch up, and when each of its waits runs out."""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf

from galoppo.rules import events as e
from galoppo.rules.grandstand import OFFER_SECONDS
from galoppo.rules.rights import OFFER_WAIT_SECONDS, OVERDUE_SECONDS
from galoppo.table.game import events as te
from galoppo.table.game.log import Step, is_deal_for_this_throw
from galoppo.table.game.state import TableState

_NEW_TURN = (e.Rolled, e.Started, e.HandedOver, te.Corrected)

# The table waits this many seconds for a buyer to choose, then for a second buyer to begin, and
# at most in one turn.
_CHOOSING, _NEXT_BUYER, _CHOOSING_IN_A_TURN = 15.0, 2.0, 30.0


@dataclass(frozen=True, slots=True)
class Waits:
    """All are in seconds, except `bots`, which multiplies the pauses of bots and the bank.

    `travel` is added to a time limit that a phone shows, for a last tap that is still on its way.
    `stall` is the longest that the table then waits for a device that has fallen silent.
    """

    bots: float = 1.0
    overdue: float = OVERDUE_SECONDS
    offer: float = OFFER_WAIT_SECONDS
    host: float = 60.0
    guest: float = OFFER_SECONDS
    travel: float = 1.0
    stall: float = 13.0


class Timetable:
    """The moments from which a table's waits are counted.

    `roll_shown` is when screens will have shown the last roll. `shown` is when they will have shown
    the whole step, including any view of the field after a round. `turn_began` is when they showed
    whose roll is next. Until `choosing_ends`, the table waits for somebody who is buying a ticket.

    The clocks stop during a pause, and while the game cannot be saved. The betting's countdown then
    goes on with the time that was left, and every other wait starts again.
    """

    shown: float
    turn_began: float
    betting_ends: float

    def __init__(self, waits: Waits, clock: Callable[[], float], state: TableState) -> None:
        self.waits, self.now = waits, clock
        self.roll_shown = self.choosing_ends = -inf
        self._paused, self._unsaved = state.settings.paused, False
        self._stopped_at = clock() if self._paused else None
        self.restart(state)

    @property
    def stopped(self) -> bool:
        return self._stopped_at is not None

    def restart(self, state: TableState) -> None:
        """Give everybody their full time again."""
        self._restart_race()
        self._restart_countdown(state)

    def set_unsaved(self, unsaved: bool) -> None:
        self._unsaved = unsaved
        self._stop_or_go()

    def record(
        self, before: TableState, step: Step, after: TableState, showing: float, look: float
    ) -> None:
        """Update the clocks for a step that screens show for `showing` and then `look` seconds."""
        now = self.now()
        # Screens speed up when they fall behind, so a backlog does not add up.
        self.roll_shown = max(self.roll_shown, now + showing * self.waits.bots)
        self.shown = max(self.shown, now + (showing + look) * self.waits.bots)
        self._paused, self._unsaved = after.settings.paused, False
        self._stop_or_go()
        if before.settings.countdown != after.settings.countdown:
            self._restart_countdown(after)
        for event in step.events:
            if isinstance(event, _NEW_TURN) or is_deal_for_this_throw(after, event):
                self.turn_began = self.shown
            elif isinstance(event, e.Offered):
                self._offers[event.offer.number] = now
            elif isinstance(event, te.CountdownExtended):
                self.betting_ends += event.seconds
            elif isinstance(event, e.BettingOpened):
                self.restart(after)

    def end_look(self) -> None:
        self.shown = min(self.shown, max(self.roll_shown, self.now()))
        self.turn_began = min(self.turn_began, self.shown)

    def set_choosing(self, choosing: bool) -> None:
        now = self.now()
        if choosing:
            self.choosing_ends = min(now + _CHOOSING, self.turn_began + _CHOOSING_IN_A_TURN)
        else:
            self.choosing_ends = min(self.choosing_ends, now + _NEXT_BUYER * self.waits.bots)

    def restart_turn(self) -> None:
        self.turn_began = max(self.shown, self.now())

    def offered_at(self, offer: int) -> float:
        return self._offers.get(offer, self._began)

    def _restart_race(self) -> None:
        self.shown = self.turn_began = self._began = self.now()
        self._offers: dict[int, float] = {}

    def _restart_countdown(self, state: TableState) -> None:
        start = self.now() if self._stopped_at is None else self._stopped_at
        self.betting_ends = start + state.settings.countdown + state.added_seconds

    def _stop_or_go(self) -> None:
        must_stop = self._paused or self._unsaved
        if must_stop and self._stopped_at is None:
            self._stopped_at = self.now()
        elif not must_stop and self._stopped_at is not None:
            self.betting_ends += self.now() - self._stopped_at
            self._stopped_at = None
            self._restart_race()
