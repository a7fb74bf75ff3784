"""A table's guests in play. Their commands are stored in batches, between the table's steps."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

from galoppo.rules import Refusal
from galoppo.rules import events as e
from galoppo.rules.draft import Draft
from galoppo.rules.grandstand import MOST_GUESTS, GuestCommand

from .. import events as te
from ..log import Step
from ..pacing import SIMULATED_THROW, Timetable
from ..recent_commands import RecentCommands
from ..requests import Throw
from ..state import Actor, TableState
from ..transaction import Transaction
from ..viewers import Viewer, Viewers, encode
from . import messages as m
from . import simulated
from .handling import CrowdHandler, require_staff
from .log import Crowd, CrowdEvent, CrowdRow, GuestEdited, GuestJoined, GuestRemoved
from .throwers import Throwers
from .viewers import TICK_SECONDS, CrowdViewers

REMEMBERED_CROWD_COMMANDS = 5 * MOST_GUESTS
# The table waits for one batch, so this bounds how long a crowd can keep a player waiting.
_BATCH = 100

_Events = Callable[[Crowd], Iterable[CrowdEvent]]


@dataclass(frozen=True, slots=True)
class SavedCrowd:
    """`commands` maps recent commands' ids to the table's step at the time."""

    crowd: Crowd
    commands: Mapping[str, int]


class CrowdsTable(Protocol):
    state: TableState
    viewers: Viewers
    timetable: Timetable
    lock: asyncio.Lock

    def store_crowd(self, rows: Sequence[CrowdRow]) -> Awaitable[None]: ...
    def restart_turn(self) -> None: ...


@dataclass(frozen=True, slots=True)
class _Job:
    command: str
    events: _Events
    done: "asyncio.Future[None]"


class LiveCrowd:
    def __init__(self, table: CrowdsTable, saved: SavedCrowd, rng: Random) -> None:
        self._table, self._rng = table, rng
        self._loop = asyncio.get_running_loop()
        self._handler, self._jobs = CrowdHandler(rng), list[_Job]()
        self._storing: asyncio.Task[None] | None = None
        self._rehearsal_timer: asyncio.TimerHandle | None = None
        self._viewers = CrowdViewers(table.viewers, lambda: (self.crowd, table.state))
        self.adopt(saved)

    def adopt(self, saved: SavedCrowd) -> None:
        self.crowd, self._throwers = saved.crowd, Throwers(self._rng)
        self._done = RecentCommands(saved.commands, REMEMBERED_CROWD_COMMANDS)
        self._viewers.outdate_standings()

    @property
    def in_use(self) -> bool:
        """Until it is, nobody hears of a crowd."""
        return self.crowd.stand.night or bool(self.crowd.guests)

    def knows(self, key: str) -> bool:
        return key in self.crowd.by_key

    def welcome(self, viewer: Viewer) -> None:
        if not self.in_use:
            return
        self._viewers.welcome(viewer)
        if not self._offer_roll() and self._throwers.turn:
            viewer.send(encode(self._thrower()))
        self._rehearse()

    def tell_soon(self) -> None:
        if self.in_use:
            self._viewers.tell_soon()

    async def ask(self, actor: Actor, ask: m.StandAsk) -> None:
        """Returns once the command is stored, and its slip sent. A resend changes nothing."""

        def events(crowd: Crowd) -> Iterable[CrowdEvent]:
            state = self._table.state
            if ask.race is not None and ask.race != state.evening.number:
                raise Refusal("other_race")
            return self._handler.events(crowd, state, actor, ask.command)

        await self._queue(f"{actor.key[:8]}:{ask.id}", events)
        self._rehearse()

    def find(self, viewer: Viewer, find: m.FindGuests) -> None:
        require_staff(self.crowd, self._table.state, viewer.actor)
        viewer.send(encode(self._viewers.standings.found(self.crowd, find)))

    def cheer(self, viewer: Viewer, cheer: m.GuestCheer) -> None:
        guest = self.crowd.by_key.get(viewer.actor.key)
        if guest is None or self.crowd.guests[guest].removed:
            raise Refusal("guests_only")
        Draft(self._table.state.evening).horse(cheer.horse)
        self._viewers.cheer(guest, cheer)

    def voted_laps(self) -> int | None:
        stand = self.crowd.stand
        return stand.votes.laps if stand.night and stand.position.phase == "betting" else None

    def is_guests(self, actor: Actor, throw: Throw) -> bool:
        """A host who is a guest too may still roll for anybody."""
        state = self._table.state
        mine = state.evening.night and self.knows(actor.key) and throw.player is None
        return mine and actor.key != state.host

    def throw(self, tx: Transaction, actor: Actor, throw: Throw) -> None:
        """A guest's. To the rules it is the bank's roll, with the guest's salt."""
        race = tx.state.evening.race
        if race and throw.turn <= race.rolls:
            raise Refusal("already_rolled")
        if self._throwers.offered != self.crowd.by_key[actor.key]:
            raise Refusal("not_your_go")
        if tx.state.settings.paused:
            raise Refusal("paused")
        tx.throw(turn=throw.turn, salt=throw.salt)

    def roll_due(self) -> float | None:
        """When the bank rolls for the guest who is offered the roll, if one is."""
        guest, timetable = self._throwers.offered, self._table.timetable
        if guest is None:
            return None
        if self.crowd.guests[guest].simulated:
            return timetable.turn_began + SIMULATED_THROW * timetable.waits.bots
        return timetable.turn_began + timetable.waits.guest

    def count_go(self, tx: Transaction) -> None:
        """Whoever has rolled, the guest who was offered it has had their go."""
        kinds = set(map(type, tx.events))
        if self._throwers.offered is not None and e.Rolled in kinds and te.Hurried not in kinds:
            tx.record(te.GuestHadGo(self._throwers.offered))

    def follow(self, before: TableState, step: Step) -> None:
        """After the step's update has gone out, so that nothing here gets ahead of it."""
        state = self._table.state
        moved = self.crowd.follow(state.evening, step.events)
        if not self.in_use:
            return
        if moved or state.setup is not before.setup:
            self.tell_everything()
        elif state.settings is not before.settings:
            self._viewers.tell_totals()
        if not self._offer_roll() and self._throwers.turn and state.settings is not before.settings:
            self._table.viewers.broadcast(self._thrower())
        self._rehearse()

    def tell_everything(self) -> None:
        self._viewers.outdate_standings()
        if self.in_use:
            self._viewers.tell_totals()
        self._viewers.tell_slips(self.crowd.by_key)

    def close(self) -> None:
        self._viewers.close()
        if self._rehearsal_timer:
            self._rehearsal_timer.cancel()

    def _offer_roll(self) -> bool:
        state = self._table.state
        if not (state.setup.night and state.setup.dice == "digital"):
            return False
        if new := self._throwers.review(self.crowd, state.evening, self._is_connected):
            self._table.viewers.broadcast(self._thrower())
        return new

    def _is_connected(self, number: int) -> bool:
        guest = self.crowd.guests[number]
        return not guest.removed and (guest.simulated or guest.key in self._table.viewers.by_key)

    def _thrower(self) -> m.Thrower:
        throwers, named = self._throwers, self._table.state.settings.guest_names
        assert throwers.turn
        guest, left = throwers.offered, (self.roll_due() or 0) - self._loop.time()
        line = None if guest is None else self._viewers.standings.line(self.crowd, guest, named)
        warned = tuple(set(throwers.warned.values()))
        return m.Thrower(throwers.turn[1], line, round(max(0, left), 1), warned)

    def _queue(self, command: str, events: _Events) -> "asyncio.Future[None]":
        job = _Job(command, events, self._loop.create_future())
        self._jobs.append(job)
        if self._storing is None or self._storing.done():
            self._storing = self._loop.create_task(self._store_all())
        return job.done

    async def _store_all(self) -> None:
        while self._jobs:
            async with self._table.lock:
                jobs, self._jobs = self._jobs[:_BATCH], self._jobs[_BATCH:]
                try:
                    await self._store(jobs)
                except Exception as error:  # each asker hears of it, and none waits for ever
                    _answer(jobs, error)

    async def _store(self, jobs: Sequence[_Job]) -> None:
        draft, rows, step = self.crowd.copy(), list[CrowdRow](), self._table.state.step
        commands = set[str]()
        for job in jobs:
            if job.command and (job.command in commands or self._done.step_of(job.command)):
                continue
            try:
                for event in job.events(draft):
                    draft.apply(event)
                    rows.append(CrowdRow(draft.rows, step, event, job.command))
                commands.add(job.command)
            except Refusal as refusal:
                _answer([job], refusal)
        if rows:
            await self._table.store_crowd(rows)
            before, self.crowd = self.crowd, draft
            for command in commands:
                self._done.add(command, step)
            self._tell_of(before, rows)
        _answer(jobs)

    def _tell_of(self, before: Crowd, rows: Sequence[CrowdRow]) -> None:
        """An edit tells the guest's old device too, in case the purse has moved."""
        guests, touched = self.crowd.guests, list[str | None]()
        for event in (row.event for row in rows):
            if isinstance(event, GuestCommand):
                touched.append(guests[event.player].key)
                continue
            self._viewers.outdate_standings()
            if isinstance(event, GuestJoined):
                touched.append(event.key)
            elif isinstance(event, GuestEdited | GuestRemoved):
                touched += (
                    it.key for at in (guests, before.guests) for it in at[event.guest :][:1]
                )
        self._viewers.tell_slips(filter(None, dict.fromkeys(touched)))
        self._viewers.tell_soon()
        self._review_throwers(before)

    def _review_throwers(self, before: Crowd) -> None:
        """A guest who is removed loses the roll, and a name that was changed leaves the screen."""
        throwers, crowd, offered = self._throwers, self.crowd, self._throwers.offered
        concerned = (it for it in (offered, *throwers.warned.values()) if it is not None)
        if any(crowd.guests[guest].removed for guest in concerned):
            throwers.draw(crowd, self._table.state.evening, self._is_connected)
            if throwers.offered != offered:
                self._table.restart_turn()
        elif offered is None or crowd.stand.name(offered) == before.stand.name(offered):
            return
        self._table.viewers.broadcast(self._thrower())

    def _rehearse(self) -> None:
        """Simulated guests bet a few at a tick, for as long as any has yet to."""
        night, betting = self._table.state.setup.night, self.crowd.stand.position.phase == "betting"
        due = night and night.rehearsal and betting and self._rehearsal_timer is None
        if due and simulated.undecided(self.crowd):
            self._rehearsal_timer = self._loop.call_later(TICK_SECONDS, self._simulate_bets)

    def _simulate_bets(self) -> None:
        def carry_on(done: "asyncio.Future[None]") -> None:
            self._rehearsal_timer = None
            if not done.exception():
                self._rehearse()

        self._queue("", lambda crowd: simulated.bets(crowd, self._rng)).add_done_callback(carry_on)


def _answer(jobs: Iterable[_Job], error: Exception | None = None) -> None:
    for job in jobs:
        if job.done.done():
            continue
        if error:
            job.done.set_exception(error)
        else:
            job.done.set_result(None)
