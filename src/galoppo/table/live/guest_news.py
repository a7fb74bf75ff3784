"""Telling devices about the guests: totals go to everybody, and a slip only to its guest."""

import asyncio
from collections.abc import Iterable, Iterator

from galoppo.rules import Refusal
from galoppo.rules.draft import Draft
from galoppo.rules.grandstand import GuestCommand
from galoppo.table.game import permissions
from galoppo.table.game.guest_log import GuestJoined
from galoppo.table.guests import messages as m
from galoppo.table.guests.standings import Standings
from galoppo.table.show.pacing import CheerLimit

from .devices import Device, Devices, send_to
from .stored_game import Change, StoredGame

TICK_SECONDS = 0.33
LOUDEST = 4


class GuestNews:
    """Totals and cheers are sent at most once a tick, however many guests are betting.

    Nothing is sent at a table that is not a race night until a guest has joined.
    """

    def __init__(self, game: StoredGame, devices: Devices) -> None:
        self._game, self._devices = game, devices
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._standings: Standings | None = None
        self._totals: m.GuestTotals | None = None
        self._cheer_limit = CheerLimit()
        self._cheering: dict[m.GuestCheer, list[int]] = {}

    @property
    def standings(self) -> Standings:
        if self._standings is None:
            night = self._game.state.setup.night
            self._standings = Standings(self._game.guests, len(night.teams) if night else 0)
        return self._standings

    def public_line(self, guest: int) -> m.GuestLine:
        return self.standings.line(self._game.guests, guest, self._game.state.settings.guest_names)

    def welcome(self, device: Device) -> None:
        if not self._game.guests.in_use:
            return
        if self._totals:
            device.send(self._totals)
        else:
            self._send_totals()
        # Every device gets a slip, since its guest may have moved to another device meanwhile.
        device.send(self._slip(device.actor.key))
        self.tell_soon()

    def follow(self, change: Change) -> None:
        guests, before, after = self._game.guests, change.before, change.after
        if not guests.in_use:
            return
        moved = guests.grandstand.position != change.guests_before.grandstand.position
        everybody = moved or after.setup != before.setup
        if everybody or not all(isinstance(row.event, GuestCommand) for row in change.rows):
            self._standings = None
        if everybody or after.settings != before.settings:
            self._send_totals()
        self._send_slips(guests.by_key if everybody else set(self._keys_in(change)))
        if change.rows:
            self.tell_soon()

    def tell_soon(self) -> None:
        if self._game.guests.in_use:
            self._timer = self._timer or self._loop.call_later(TICK_SECONDS, self._tick)

    def find(self, device: Device, find: m.FindGuests) -> None:
        permissions.require_staff(self._game.state, self._game.guests, device.actor)
        device.send(self.standings.found(self._game.guests, find))

    def cheer(self, device: Device, cheer: m.GuestCheer) -> None:
        guest = self._game.guests.held_by(device.actor.key)
        if guest is None:
            raise Refusal("guests_only")
        Draft(self._game.state.evening).horse(cheer.horse)
        if self._cheer_limit.lets_through(guest, self._game.state.settings, self._loop.time()):
            self._cheering.setdefault(cheer, []).append(guest)
            self.tell_soon()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _keys_in(self, change: Change) -> Iterator[str | None]:
        """Yield the keys of the changed guests' devices, from both before and after the change."""
        for event in (row.event for row in change.rows):
            if isinstance(event, GuestJoined):
                yield event.key
                continue
            guest = event.player if isinstance(event, GuestCommand) else getattr(event, "guest")  # noqa: B009
            for guests in (change.guests_before.by_number, self._game.guests.by_number):
                yield guests[guest].key if guest < len(guests) else None

    def _slip(self, key: str) -> m.YourSlip:
        guests = self._game.guests
        if (guest := guests.held_by(key)) is None:
            return m.YourSlip(None, removed=key in guests.by_key)
        return m.YourSlip(self.standings.slip(guests, guest))

    def _send_slips(self, keys: Iterable[str | None]) -> None:
        for key in keys:
            if key and (devices := self._devices.by_key.get(key)):
                send_to(devices, self._slip(key))

    def _send_totals(self) -> None:
        guests = self._game.guests
        online = sum(guests.held_by(key) is not None for key in self._devices.by_key)
        totals = self.standings.totals(guests, self._game.state, online)
        if totals != self._totals:
            self._totals = totals
            send_to(self._devices, totals)

    def _tick(self) -> None:
        self._timer = None
        self._send_totals()
        loudest = sorted(self._cheering.items(), key=lambda pair: -len(pair[1]))[:LOUDEST]
        self._cheering = {}
        if cheers := tuple(
            m.Chorus(cheer.horse, cheer.kind, len(voices), self.public_line(voices[0]))
            for cheer, voices in loudest
            if not self._game.guests.by_number[voices[0]].removed
        ):
            big_screens = (device for device in self._devices if device.look.big_screen)
            send_to(big_screens, m.GuestCheers(cheers))
