"""When a table makes its own moves: those of bots and the bank, and the ends of its waits."""

import asyncio
import logging
from collections.abc import Iterator
from math import inf
from operator import itemgetter
from random import Random

from galoppo.rules import Refusal
from galoppo.rules.race import Race
from galoppo.rules.running import is_decided
from galoppo.table.game import shouts, simulated
from galoppo.table.game.state import TableState
from galoppo.table.game.transaction import Transaction
from galoppo.table.show import pacing

from .attendance import is_attended
from .autopilot import AutoAction, Autopilot
from .bot_haggling import KINDS, BotHaggling
from .devices import Devices
from .gate import Gate
from .guest_throws import GuestThrows
from .last_call import LastCalls
from .show import Show
from .stored_game import StoredGame
from .timetable import Timetable

RETRY_SECONDS = 2.0
REACTION_SECONDS = 2.2, 3.8
"""The least and the most that a bot takes to buy a ticket, from when a roll has been shown."""

_log = logging.getLogger(__name__)


class OwnMoves:
    """The table moves only while its people are there. Call `plan` after any change."""

    def __init__(
        self,
        game: StoredGame,
        devices: Devices,
        timetable: Timetable,
        gate: Gate,
        show: Show,
        guest_throws: GuestThrows,
        last_calls: LastCalls,
        rng: Random,
    ) -> None:
        self._game, self._devices, self._timetable = game, devices, timetable
        self._gate, self._show, self._guest_throws = gate, show, guest_throws
        self._last_calls = last_calls
        self._rng, self._pilot, self._haggling = rng, Autopilot(rng), BotHaggling(rng)
        self._timer: asyncio.TimerHandle | None = None
        self._moving: asyncio.Task[None] | None = None
        self._not_before = self._simulated_at = -inf
        self._reactions: tuple[Race | None, dict[int, float]] = None, {}

    def plan(self) -> None:
        if self._timer:
            self._timer.cancel()
        if not self._moving and (planned := self._next(self._game.state)):
            due = max(planned[0], self._not_before)
            self._timer = asyncio.get_running_loop().call_at(due, self._wake)

    def end_look(self) -> None:
        """Go on from the look at the field. The bots buy at once, so that they lose no ticket."""
        self._timetable.end_look()
        seats = range(len(self._game.state.seats))
        self._reactions = self._game.state.evening.race, dict.fromkeys(seats, self._timetable.shown)
        self.plan()

    def close(self) -> None:
        self._not_before = inf
        if self._timer:
            self._timer.cancel()

    def _wake(self) -> None:
        self._moving = asyncio.create_task(self._move())

    async def _move(self) -> None:
        try:
            await self._game.submit(self._do_what_is_due)
        except Refusal as refusal:
            _log.warning("A table's own move must wait: %s", refusal.code)
            self._not_before = max(self._not_before, self._timetable.now() + RETRY_SECONDS)
        finally:
            self._moving = None
        self.plan()

    def _do_what_is_due(self, tx: Transaction) -> None:
        """A person's command may have come first, so this looks again at what is due."""
        planned, now = self._next(tx.state), self._timetable.now()
        # Timers are rounded to the millisecond, and may fire that much early.
        if planned is None or planned[0] > now + 0.002:
            return
        action, tx.thrower = planned[1], self._guest_throws.offered
        if (keys := self._cut_short_by(tx.state, action)) and self._last_calls.make(
            self._due(tx.state, action), keys
        ):
            return
        if action.kind == "simulate_bets":
            self._simulated_at = now
            simulated.place_some_bets(tx, self._rng)
        elif action.kind in KINDS:
            self._haggling.do(tx, action)
        else:
            self._pilot.do(tx, action)

    def _next(self, state: TableState) -> tuple[float, AutoAction] | None:
        attended = is_attended(self._game, self._devices)
        if not attended or self._timetable.stopped or self._not_before == inf:
            return None
        clock, extend = self._timetable, self._last_calls.extend
        soonest = max(clock.now(), clock.choosing_ends)
        timed = ((max(soonest, extend(self._due(state, it))), it) for it in self._waiting(state))
        return min(timed, key=itemgetter(0), default=None)

    def _cut_short_by(self, state: TableState, action: AutoAction) -> list[str | None]:
        """List the keys of the devices whose bet or throw would be too late after this move."""
        evening, guests = state.evening, self._game.guests
        if action.kind == "countdown":
            return [state.host, *(state.seats[seat].key for seat in state.people), *guests.by_key]
        if action.kind in ("overdue", "beat_to_it") and evening.race:
            holders = evening.holders(evening.race.horse)
            return [state.seats[seat].key for seat in holders if seat in state.people]
        if action.kind == "roll" and self._guest_throws.offered is not None:
            return [guests.by_number[self._guest_throws.offered].key]
        return []

    def _waiting(self, state: TableState) -> Iterator[AutoAction]:
        """List the moves that will be made unless a person acts first, the most urgent first."""
        if state.setup.dice == "digital" and is_decided(state.evening):
            yield AutoAction("run_rest")
            return
        if self._gate.opens is not None:
            yield AutoAction("open_gate")
        if simulated.have_yet_to_bet(state, self._game.guests):
            yield AutoAction("simulate_bets")
        yield from self._haggling.actions(state, self._show.level_in(state))
        for action in self._pilot.actions(state):
            if action.kind != "roll" or not state.shouts.callers:  # A bot answers a shout first.
                yield action

    def _due(self, state: TableState, action: AutoAction) -> float:
        clock, waits = self._timetable, self._timetable.waits
        thinking = pacing.THINKING.get(action.kind, 0) * waits.bots
        match action.kind:
            case "open_gate":
                return self._gate.opens or 0
            case "countdown":
                return clock.betting_ends + waits.travel
            case "overdue":
                return clock.turn_began + waits.overdue
            case "withdraw_offer":
                return clock.offered_at(action.about) + waits.offer
            case "answer_offer":
                return clock.offered_at(action.about) + thinking
            case "simulate_bets":
                return self._simulated_at + simulated.BETS_EVERY
            case "go_on" if waits.bots:
                return max(clock.shown + thinking, self._show.ceremony_ends)
            case "buy":
                return self._reacts_at(state, action.player)
            case "beat_to_it":
                return max(clock.shown + thinking, self._offers_lapse(state))
            case "roll":
                breathed = clock.shown + self._pause_before_roll(state) * waits.bots
                return max(breathed, self._offers_lapse(state), self._guest_throws.bank_rolls_at)
        return clock.shown + thinking

    def _reacts_at(self, state: TableState, seat: int) -> float:
        """Return when a bot has had as long as a person takes to see the last roll and tap."""
        if self._reactions[0] is not state.evening.race:
            clock, stretch = self._timetable, max(1, pacing.STRETCH[state.settings.speed])
            shown, scale = max(clock.roll_shown, clock.now()), stretch * clock.waits.bots
            times = (shown + self._rng.uniform(*REACTION_SECONDS) * scale for _ in state.seats)
            self._reactions = state.evening.race, dict(enumerate(times))
        return self._reactions[1].get(seat, 0)

    def _offers_lapse(self, state: TableState) -> float:
        """Return when bots and the bank stop waiting for offers on the next horse (rule 4.5)."""
        race, clock = state.evening.race, self._timetable
        offers = (it for it in state.evening.rights.offers if race and race.horse in it.horses)
        return max((clock.offered_at(it.number) + clock.waits.offer for it in offers), default=0)

    def _pause_before_roll(self, state: TableState) -> float:
        level = self._show.level_in(state)
        callers = [seat for seat in shouts.may_call(state) if not state.seats[seat].bot]
        if state.evening.house.spurs:  # A throw is then worth having only with a spur to spend.
            callers = [seat for seat in callers if state.evening.spurs_left(seat)]
        if level == "big" and callers:
            return pacing.TIME_TO_SHOUT
        return pacing.PAUSE_BEFORE_ROLL[level] * pacing.STRETCH[state.settings.speed]
