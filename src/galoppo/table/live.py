"""A table in play: validate, commit, then tell, one command at a time."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from math import inf
from operator import itemgetter
from random import Random, SystemRandom
from typing import Protocol

from galoppo.rules import Refusal
from galoppo.rules.race import Race

from . import manners, opening, permissions
from .attendance import Attendance, changes_room
from .autopilot import AutoAction, Autopilot
from .crowd.live import LiveCrowd, SavedCrowd
from .crowd.log import Crowd, CrowdRow
from .events import Rematched
from .handling import handle, meant_for
from .log import Saved, Step
from .messages import Ask, Look, Refused, Skip
from .pacing import Level, Timetable, Waits
from .recent_commands import RecentCommands
from .requests import Throw
from .show import Show
from .state import Actor, TableState
from .transaction import Transaction
from .viewers import UNSTAGED, Viewer, Viewers

# A resend older than this many steps is stopped by its turn, its race or the phase instead.
REMEMBERED_COMMANDS = 500
RETRY_SECONDS = 2.0
# When the rest of a race is run at once, other tables get a turn after this many throws.
THROWS_AT_A_TIME = 25

_log = logging.getLogger(__name__)


class StepStore(Protocol):
    """Durable storage. `append` refuses with `changed_elsewhere` if the step already exists."""

    def append(self, code: str, step: Step, state: TableState) -> Awaitable[None]: ...
    def load(self, code: str) -> Saved: ...
    def append_crowd(self, code: str, rows: Sequence[CrowdRow]) -> Awaitable[None]: ...
    def load_crowd(self, code: str) -> SavedCrowd | None: ...


class LiveTable:
    """Bots, the bank and timeouts move only while somebody is connected.

    Secrets come from `chance`, and bots' choices from `bot_rng`. Only tests seed them.
    """

    def __init__(
        self,
        code: str,
        saved: Saved,
        storage: StepStore,
        waits: Waits,
        on_change: Callable[["LiveTable"], None],
        chance: Random | None = None,
        bot_rng: Random | None = None,
    ) -> None:
        self.code = code
        self.viewers = Viewers(saved.state, saved.recent)
        self._storage, self._on_change = storage, on_change
        self._loop = asyncio.get_running_loop()
        self.lock = asyncio.Lock()
        bot_rng = bot_rng or Random()
        self._chance, self._pilot = chance or SystemRandom(), Autopilot(bot_rng)
        self.timetable = Timetable(waits, self._loop.time())
        self.show = Show(self.viewers, self.timetable, self._loop.time, bot_rng)
        self._timer: asyncio.TimerHandle | None = None
        self._timer_due = inf
        self._working: asyncio.Task[None] | None = None
        self._attendance = Attendance(self)
        self._dismissed: Refusal | None = None
        self.last_used = self._loop.time()
        self._rng = bot_rng
        self.crowd: LiveCrowd | None = None
        self._adopt(saved)

    def _adopt(self, saved: Saved) -> None:
        self.state = saved.state
        self._done = RecentCommands(saved.commands, REMEMBERED_COMMANDS)
        if guests := self._storage.load_crowd(self.code):
            self.open_crowd().adopt(guests)
        elif saved.state.setup.night or self.crowd:
            self.open_crowd().adopt(self._empty_crowd())

    def _empty_crowd(self) -> SavedCrowd:
        crowd = Crowd(self.state.evening)
        crowd.follow(self.state.evening, ())
        return SavedCrowd(crowd, {})

    def open_crowd(self) -> LiveCrowd:
        """A table has none until somebody asks after guests, so that a family pays nothing."""
        self.crowd = self.crowd or LiveCrowd(self, self._empty_crowd(), self._rng)
        return self.crowd

    def knows(self, key: str) -> bool:
        return self.state.knows(key) or bool(self.crowd and self.crowd.knows(key))

    @property
    def busy(self) -> bool:
        return bool(self.viewers.connected) or self.lock.locked()

    def enter(self, viewer: Viewer, since: int) -> None:
        if not self.viewers.connected:
            self.timetable.restart(self._loop.time())
        self.viewers.add(viewer)
        self.welcome(viewer, since)
        self._attendance.came(viewer)
        self._plan()

    def welcome(self, viewer: Viewer, since: int) -> None:
        self.viewers.welcome(viewer, since, self.show.running_ceremony(self.state))
        self.show.catch_up(viewer, self.state)
        if self.crowd:
            self.crowd.welcome(viewer)

    def look(self, viewer: Viewer, look: Look) -> None:
        had_show, was_big = viewer.wants_show, viewer.big_screen
        self.viewers.look(viewer, look)
        if look.show and not had_show:
            self.show.catch_up(viewer, self.state)
        if self.show.review(self.state) or look.big_screen != was_big:
            self._attendance.tell()
        self._plan()

    def rate(self, race: Race, level: Level) -> None:
        """Say how much the throw that is up in `race` matters, unless it has been made."""
        if race is self.state.evening.race:
            self.show.rate(self.state, level)
            self._plan()

    def skip(self, viewer: Viewer, skip: Skip) -> None:
        self.show.skip(viewer, self.state, skip)
        self._plan()

    def exit(self, viewer: Viewer) -> None:
        self.viewers.remove(viewer)
        self.last_used = self._loop.time()
        self._attendance.went(viewer)
        if self.crowd:
            self.crowd.tell_soon()
        self._plan()

    async def ask(self, actor: Actor, ask: Ask) -> int:
        """Carry out a command and return its step. A resend gets the first answer again."""
        command = f"{actor.key[:8]}:{ask.id}"
        async with self.lock:
            if (step := self._done.step_of(command)) is not None:
                return step
            if ask.race is not None and ask.race != self.state.evening.number:
                raise Refusal("other_race")
            tx, request = self._transaction(ask.dry), meant_for(self.state, ask.command, ask.who)
            if self.crowd and isinstance(request, Throw) and self.crowd.is_guests(actor, request):
                self.crowd.throw(tx, actor, request)
            else:
                handle(tx, actor, request, self.viewers.situation)
            if not ask.dry:
                await self._commit(tx, command)
            return self.state.step

    async def rematch(
        self,
        actor: Actor,
        open_table: Callable[[Step, TableState], Awaitable[str]],
        exists: Callable[[str], bool],
    ) -> str:
        """The code of the table that follows this one, which is opened again only if deleted."""
        async with self.lock:
            permissions.require_rematch(self.state, actor)
            if self.state.rematch and exists(self.state.rematch):
                return self.state.rematch
            first = opening.rematch(self.state, self._chance)
            code = await open_table(first.step(), first.state)
            tx = Transaction(self.state, self._chance)
            tx.record(Rematched(code))
            await self._commit(tx)
            return code

    def _transaction(self, dry: bool = False) -> Transaction:
        tx = Transaction(self.state, self._chance, dry, THROWS_AT_A_TIME)
        tx.laps = self.crowd.voted_laps() if self.crowd else None
        return tx

    async def store_crowd(self, rows: Sequence[CrowdRow]) -> None:
        """For `LiveCrowd`, which holds the lock."""
        if self._dismissed:
            raise self._dismissed
        try:
            await self._storage.append_crowd(self.code, rows)
        except Refusal as refusal:
            if refusal.code == "changed_elsewhere":
                self._reload()
            raise

    def restart_turn(self) -> None:
        """For a guest who is offered a roll in another's place."""
        self.timetable.restart(self._loop.time())
        self._plan()

    async def _commit(self, tx: Transaction, command: str = "") -> None:
        if self._dismissed:
            raise self._dismissed
        while tx.unfinished:
            await asyncio.sleep(0)
            tx.run_on()
        if self.crowd:
            self.crowd.count_go(tx)
        step, before = tx.step(command), self.state
        try:
            await self._storage.append(self.code, step, tx.state)
        except Refusal as refusal:
            if refusal.code == "changed_elsewhere":
                self._reload()
            raise
        state = self.state = tx.state
        if command:
            self._done.add(command, step.number)
        show = self.show
        staging = show.stage(before, step, state) if show.wanted else UNSTAGED
        self.timetable.record(before, state, step.events, self._loop.time(), staging.pace)
        self.viewers.tell(state, step, staging)
        if (show.wanted and show.follow(state, step, staging)) or changes_room(before, step, state):
            self._attendance.tell()
        if self.crowd:
            self.crowd.follow(before, step)
        self._plan()
        self._on_change(self)

    def follow(self, stored_step: int) -> None:
        """Catch up with another process's moves. A command under way finds out for itself."""
        if stored_step > self.state.step and not self.lock.locked():
            self._reload()

    def _reload(self) -> None:
        saved = self._storage.load(self.code)
        self._adopt(saved)
        self.timetable.restart(self._loop.time())
        self.viewers.reset(saved.state, saved.recent)
        self.show.reset(saved.state)
        if self.crowd:
            self.crowd.tell_everything()
        self._attendance.tell()
        self._plan()
        self._on_change(self)

    def _next_action(self) -> tuple[float, AutoAction] | None:
        if self._dismissed or not self.viewers.connected:
            return None
        state, now = self.state, self._loop.time()
        actions = self._pilot.actions(state)
        if self.show.wanted:
            due = [(max(now, at), action) for at, action in self.show.plan(state, actions)]
        else:
            due = [(max(now, self.timetable.due(state, action)), action) for action in actions]
        if not due:
            return None
        at, action = min(due, key=itemgetter(0))
        if action.kind == "roll" and self.crowd:
            at = max(at, self.crowd.roll_due() or 0)
        return at, action

    def _plan(self, not_before: float = 0) -> None:
        """A timer that is too early is left alone: most waits end with a person's move."""
        planned = self._next_action()
        if planned and (due := max(planned[0], not_before)) < self._timer_due:
            if self._timer:
                self._timer.cancel()
            self._timer_due, self._timer = due, self._loop.call_at(due, self._wake)

    def _wake(self) -> None:
        self._timer_due = inf
        if self._working is None or self._working.done():
            self._working = self._loop.create_task(self._work())

    async def _work(self) -> None:
        not_before = 0.0
        async with self.lock:
            planned = self._next_action()
            # Timers are rounded to the millisecond, and may fire that much early.
            if planned and planned[0] <= self._loop.time() + 0.002:
                try:
                    tx = self._transaction()
                    action = planned[1]
                    (self.show.manners if action.kind in manners.KINDS else self._pilot).do(
                        tx, action
                    )
                    if tx.events:
                        await self._commit(tx)
                except Refusal as refusal:
                    _log.warning("A table's own move must wait: %s", refusal.code)
                    not_before = self._loop.time() + RETRY_SECONDS
                    if refusal.code == "not_saved":  # or the room would wait without knowing why
                        self.viewers.broadcast(Refused(None, refusal.code, refusal.params))
            self._plan(not_before)

    async def dismiss(self, why: Refusal) -> None:
        """Send everyone away, and store nothing more."""
        async with self.lock:
            self._dismissed = why
            self.viewers.broadcast(Refused(None, why.code, why.params))
            self.close()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._attendance.close()
        if self.crowd:
            self.crowd.close()
