"""A table in play. It joins the parts of this folder, and hands each message to the right one."""

import asyncio
from collections.abc import Callable
from random import Random, SystemRandom

from galoppo.rules import Refusal
from galoppo.rules.race import Race
from galoppo.table.game.handling import handle
from galoppo.table.game.log import Saved
from galoppo.table.game.state import Actor, TableState
from galoppo.table.game.transaction import Transaction
from galoppo.table.guests.messages import FindGuests, GuestCheer
from galoppo.table.show.pacing import Level

from . import messages as m
from .attendance import Attendance, is_attended
from .devices import Device, Devices, send_to
from .gate import Gate
from .guest_news import GuestNews
from .guest_throws import GuestThrows
from .holds import Holds
from .last_call import LastCalls
from .own_moves import RETRY_SECONDS, OwnMoves
from .resends import command_id
from .show import Show
from .speakers import choose_speakers
from .stored_game import Change, GameStore, StoredGame
from .timetable import Timetable, Waits
from .updates import Updates


class LiveTable:
    """`on_step` is called after each step. Only tests seed `chance` (secrets) and `rng` (bots)."""

    def __init__(
        self,
        code: str,
        saved: Saved,
        store: GameStore,
        waits: Waits,
        on_step: Callable[["LiveTable"], None],
        chance: Random | None = None,
        rng: Random | None = None,
    ) -> None:
        self.code, self.devices = code, Devices()
        self._store, self._waits, self._on_step, self._rng = store, waits, on_step, rng or Random()
        self._waiting_for_disk: asyncio.Task[None] | None = None
        chance = chance or SystemRandom()
        self.game = StoredGame(code, saved, store, chance, self._stored, self._not_stored)
        self._make_parts(saved)

    def _make_parts(self, saved: Saved) -> None:
        game, devices, rng = self.game, self.devices, self._rng
        clock = self.timetable = Timetable(self._waits, asyncio.get_running_loop().time, game.state)
        self._gate = Gate()
        self._updates = Updates(game, devices, saved.recent)
        self._attendance = Attendance(game, devices, clock, self._gate, self._review)
        self.show = Show(game, devices, clock, rng)
        self._guest_news = GuestNews(game, devices)
        self._throws = GuestThrows(game, devices, clock, self._guest_news, rng)
        self._last_calls = LastCalls(devices, clock)
        self._holds = Holds(game, clock, rng)
        self._own_moves = OwnMoves(
            game, devices, clock, self._gate, self.show, self._throws, self._last_calls, rng
        )

    @property
    def state(self) -> TableState:
        return self.game.state

    def knows(self, key: str) -> bool:
        return self.state.knows(key) or key in self.game.guests.by_key

    def enter(self, device: Device, since: int) -> None:
        if not is_attended(self.game, self.devices):
            self.timetable.restart(self.state)
        self.devices.add(device)
        self._welcome(device, since)

    def exit(self, device: Device) -> None:
        self.devices.remove(device)
        self._last_calls.exit(device, self.knows(device.actor.key))
        self._guest_news.tell_soon()
        self._review()

    async def receive(self, device: Device, message: m.ToTable) -> None:
        """Act on a device's message, or raise `Refusal`."""
        match message:
            case m.Ask() if self._holds.must_wait(message.command):
                self._holds.answer_later(self._answer(device, message))
            case m.Ask():
                await self._answer(device, message)
            case m.Ping():
                device.send(m.Pong())
            case m.Hello():
                self._welcome(device, message.since)
            case m.Look():
                self.look(device, message)
            case m.Cheer():
                self.show.cheer(device, message)
            case m.Skip():
                self.show.skip(device, message)
                self._own_moves.plan()
            case m.EndLook() if self._holds_everyone(device):
                self._own_moves.end_look()
            case m.LastCall():
                if self._last_calls.answer(device, message):
                    self._own_moves.plan()
            case GuestCheer():
                self._guest_news.cheer(device, message)
            case FindGuests():
                self._guest_news.find(device, message)

    async def _answer(self, device: Device, ask: m.Ask) -> None:
        try:
            step = await self.ask(device.actor, ask)
        except Refusal as refusal:
            device.send(m.Refused(ask.id, refusal.code, refusal.params))
        else:
            device.send(m.Done.of(ask, step, self.state.evening))

    async def ask(self, actor: Actor, ask: m.Ask) -> int:
        """Carry out a seat's or a guest's command, and return the step once it is stored."""

        def work(tx: Transaction) -> None:
            tx.thrower = self._throws.offered
            handle(tx, actor, ask.request(tx.state), self._attendance.host)

        command = command_id(actor, ask.id)
        if not ask.dry and self._holds.must_wait(ask.command):
            await self.game.submit(work, command, dry=True)  # Only a valid command is kept waiting.
            await self._holds.wait(actor.key, ask.command)
        return await self.game.submit(work, command, ask.dry)

    def look(self, device: Device, look: m.Look) -> None:
        was, device.look = device.look, look
        if look.choosing != was.choosing and self._people_at(device):
            self.timetable.set_choosing(look.choosing)
        self._last_calls.look(device)
        self._updates.send_suggestions([device])
        if look.show and not was.show:
            self.show.catch_up([device])
        self._review()

    def _people_at(self, device: Device) -> set[int]:
        return set(self.state.people).intersection(self.state.seats_of(device.actor.key))

    def _holds_everyone(self, device: Device) -> bool:
        return 0 < len(self._people_at(device)) == len(self.state.people)

    def rate(self, race: Race, level: Level) -> None:
        """Record how much the next roll of `race` matters, unless it has been made already."""
        if race is self.state.evening.race:
            self.show.rate(race, level)
            self._own_moves.plan()

    def reload(self) -> None:
        """Start again from the stored game, which another process has changed."""
        saved = self._store.load(self.code)
        self.close()
        self.game.adopt(saved)
        self._make_parts(saved)
        for device in self.devices:
            self._greet(device, 0)
            self._last_calls.look(device)
        for device in self.devices:
            self._catch_up(device)
        self._review()
        self._on_step(self)

    def close(self) -> None:
        for part in (self._own_moves, self._attendance, self._guest_news):
            part.close()
        if self._waiting_for_disk:
            self._waiting_for_disk.cancel()

    def _welcome(self, device: Device, since: int) -> None:
        self._greet(device, since)
        self._catch_up(device)
        self._review()

    def _greet(self, device: Device, since: int) -> None:
        device.plays = False
        self._updates.welcome(device, since, self._attendance.host, self.show.running_ceremony())

    def _catch_up(self, device: Device) -> None:
        self._updates.send_suggestions([device])
        self.show.catch_up([device] if device.look.show else [])
        for part in (self._guest_news, self._throws, self._attendance):
            part.welcome(device)

    def _stored(self, change: Change) -> None:
        """Tell the devices of a change.

        The update goes first, so that nothing gives a roll away.
        """
        if step := change.step:
            staging = self.show.stage(change.before, step, change.after)
            self.timetable.record(change.before, step, change.after, staging.seconds, staging.look)
            self._updates.send_step(change.before, step, staging)
            self._updates.send_mine(self._attendance.host)
            self._updates.send_suggestions(self.devices)
            self.show.follow(staging)
            self._on_step(self)
        self._guest_news.follow(change)
        self._review()

    def _review(self) -> None:
        """Each part compares the table with what it last said, and sends only what is new."""
        self._gate.review(self.state, self.devices.by_key, self.timetable.now())
        self._attendance.tell()
        choose_speakers(self.devices, self.state.host)
        self._updates.send_mine(self._attendance.host)
        self._throws.tell()
        self._own_moves.plan()

    def _not_stored(self, refusal: Refusal) -> None:
        if refusal.code == "changed_elsewhere":
            self.reload()
        elif self._waiting_for_disk is None or self._waiting_for_disk.done():
            self._waiting_for_disk = asyncio.create_task(self._wait_for_disk(refusal))

    async def _wait_for_disk(self, refusal: Refusal) -> None:
        """Stop the clocks, so that nobody runs out of time while their commands are refused."""
        self.timetable.set_unsaved(True)
        self._review()
        while True:
            await asyncio.sleep(RETRY_SECONDS)
            if await self._store.can_write():
                break
            send_to(self.devices, m.Refused(None, refusal.code, refusal.params))
        self.timetable.set_unsaved(False)
        self._review()
