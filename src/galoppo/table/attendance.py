"""Who is connected to a table: the room message, and the timer after which the host is gone."""

import asyncio
from typing import Protocol

from .crowd.live import LiveCrowd
from .events import CountdownExtended
from .log import Step
from .messages import Room
from .pacing import Timetable
from .show import Show
from .state import TableState
from .viewers import Viewer, Viewers, encode

# With more devices than this, onlookers' comings and goings are told together, after a pause.
MANY_DEVICES, ROOM_PAUSE = 30, 1.0


class AttendedTable(Protocol):
    state: TableState
    viewers: Viewers
    timetable: Timetable
    show: Show
    crowd: LiveCrowd | None


class Attendance:
    def __init__(self, table: AttendedTable) -> None:
        self._table, self._loop = table, asyncio.get_running_loop()
        self._host_gone = False
        self._host_timer: asyncio.TimerHandle | None = None
        self._room_timer: asyncio.TimerHandle | None = None

    def came(self, viewer: Viewer) -> None:
        if self._tell_later(viewer):
            viewer.send(encode(self._room()))
        else:
            self.tell()

    def went(self, viewer: Viewer) -> None:
        if not self._tell_later(viewer):
            self.tell()

    def tell(self) -> None:
        table = self._table
        if self._room_timer:
            self._room_timer.cancel()
        self._room_timer = None
        if table.state.host in table.viewers.by_key:
            self._host_gone = False
            if self._host_timer:
                self._host_timer.cancel()
            self._host_timer = None
        elif self._host_timer is None:
            self._host_timer = self._loop.call_later(table.timetable.waits.host, self._miss_host)
        table.show.review(table.state)
        table.viewers.tell_room(self._room())

    def close(self) -> None:
        for timer in (self._host_timer, self._room_timer):
            if timer:
                timer.cancel()

    def _tell_later(self, viewer: Viewer) -> bool:
        """Or a hall of phones that come in together would each be told of every other."""
        later = len(self._table.viewers.connected) > MANY_DEVICES and not (
            viewer.big_screen or self._table.state.knows(viewer.actor.key)
        )
        if later and self._room_timer is None:
            self._room_timer = self._loop.call_later(ROOM_PAUSE, self.tell)
        return later

    def _room(self) -> Room:
        table = self._table
        state, keys, ends = table.state, table.viewers.by_key, table.show.gate.countdown_ends
        if (
            state.settings.countdown
            and not state.settings.paused
            and state.evening.phase == "betting"
        ):
            ends = table.timetable.countdown_ends(state)
        strangers = keys.keys() - {state.host, *(who.key for who in state.seats)}
        return Room(
            online=tuple(seat for seat, who in enumerate(state.seats) if who.key in keys),
            watchers=len(strangers.difference(table.crowd.crowd.by_key if table.crowd else ())),
            host_online=state.host in keys,
            host_gone=self._host_gone,
            countdown=None if ends is None else round(ends - self._loop.time(), 1),
            big_screens=sum(viewer.big_screen for viewer in table.viewers.connected),
        )

    def _miss_host(self) -> None:
        self._host_gone = True
        self.tell()


def changes_room(before: TableState, step: Step, after: TableState) -> bool:
    if before.seats is not after.seats or before.settings is not after.settings:
        return True
    if before.host != after.host:
        return True
    return bool(after.settings.countdown) and (
        before.evening.phase != after.evening.phase
        or any(isinstance(event, CountdownExtended) for event in step.events)
    )
