"""Who is connected to a table, and the `room` message that says so."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from galoppo.table.game.roles import HostStatus

from .devices import Device, Devices, send_to
from .gate import Gate
from .messages import Room
from .stored_game import StoredGame
from .timetable import Timetable

# With more devices than this, onlookers' comings and goings are told together, after a pause.
MANY_DEVICES, ROOM_PAUSE = 30, 1.0


def is_attended(game: StoredGame, devices: Devices) -> bool:
    """Return whether the table's own people are there. At home, that is any device.

    On a public server it is the host, a player who did not sit down late, or a race night's guest.
    """
    state, keys = game.state, devices.by_key
    if not devices or not next(iter(devices)).actor.public:
        return bool(devices)
    return (
        state.host in keys
        or any(seat.key in keys and not seat.late for seat in state.seats)
        or (state.evening.night and any(game.guests.held_by(key) is not None for key in keys))
    )


class Attendance:
    """`on_host_gone` is called once the host has been away for long enough to be replaced."""

    def __init__(
        self,
        game: StoredGame,
        devices: Devices,
        timetable: Timetable,
        gate: Gate,
        on_host_gone: Callable[[], None],
    ) -> None:
        self._game, self._devices, self._timetable, self._gate = game, devices, timetable, gate
        self._on_host_gone, self._loop = on_host_gone, asyncio.get_running_loop()
        self._host_gone = False
        self._host_timer: asyncio.TimerHandle | None = None
        self._room_timer: asyncio.TimerHandle | None = None
        self._told: Room | None = None

    @property
    def host(self) -> HostStatus:
        if self._game.state.host in self._devices.by_key:
            return "online"
        return "gone" if self._host_gone else "away"

    def welcome(self, device: Device) -> None:
        if not self.tell():
            device.send(self._from_now(self._room()))

    def tell(self) -> bool:
        """Send everybody the `room` message if it has changed, and return whether it was sent."""
        self._watch_host()
        room, told = self._room(), self._told
        if room == told:
            return False
        only_onlookers = told is not None and replace(told, watchers=room.watchers) == room
        if only_onlookers and len(self._devices) > MANY_DEVICES:
            self._room_timer = self._room_timer or self._loop.call_later(ROOM_PAUSE, self._send)
            return False
        self._send()
        return True

    def close(self) -> None:
        for timer in (self._host_timer, self._room_timer):
            if timer:
                timer.cancel()

    def _send(self) -> None:
        if self._room_timer:
            self._room_timer.cancel()
        self._room_timer, self._told = None, self._room()
        send_to(self._devices, self._from_now(self._told))

    def _room(self) -> Room:
        """Build the message with a deadline as its `countdown`, so that it stays comparable."""
        state, keys = self._game.state, self._devices.by_key
        ends = self._gate.countdown_ends
        if state.settings.countdown and state.evening.phase == "betting":
            ends = self._timetable.betting_ends
        known = {state.host, *(seat.key for seat in state.seats)}
        return Room(
            online=tuple(seat for seat, who in enumerate(state.seats) if who.key in keys),
            watchers=len(keys.keys() - known - self._game.guests.by_key.keys()),
            host_online=self.host == "online",
            host_gone=self.host == "gone",
            countdown=None if self._timetable.stopped else ends,
            big_screens=sum(device.look.big_screen for device in self._devices),
        )

    def _from_now(self, room: Room) -> Room:
        if room.countdown is None:
            return room
        return replace(room, countdown=round(room.countdown - self._loop.time(), 1))

    def _watch_host(self) -> None:
        if self.host != "online":
            wait = self._timetable.waits.host
            self._host_timer = self._host_timer or self._loop.call_later(wait, self._miss_host)
        elif self._host_timer:
            self._host_timer.cancel()
            self._host_timer, self._host_gone = None, False

    def _miss_host(self) -> None:
        self._host_gone = True
        self._on_host_gone()
