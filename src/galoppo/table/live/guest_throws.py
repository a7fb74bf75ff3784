"""Offering each roll of a race night to a guest, for a few seconds (rule 9.3)."""

from dataclasses import replace
from random import Random

from galoppo.table.guests.messages import Thrower
from galoppo.table.guests.throwers import Throwers
from galoppo.table.show.pacing import SIMULATED_THROW

from .devices import Device, Devices, send_to
from .guest_news import GuestNews
from .stored_game import StoredGame
from .timetable import Timetable


class GuestThrows:
    def __init__(
        self, game: StoredGame, devices: Devices, timetable: Timetable, news: GuestNews, rng: Random
    ) -> None:
        self._game, self._devices, self._timetable, self._news = game, devices, timetable, news
        self._throwers = Throwers(rng)
        self._told: Thrower | None = None

    @property
    def offered(self) -> int | None:
        """The guest who may make the next roll."""
        return self._throwers.offered

    @property
    def bank_rolls_at(self) -> float:
        if self.offered is None or self._game.guests.by_number[self.offered].simulated:
            return self._offer_ends
        return self._offer_ends + self._timetable.waits.travel

    def welcome(self, device: Device) -> None:
        if not self.tell() and self._told:
            device.send(self._from_now(self._told))

    def tell(self) -> bool:
        """Offer the next roll to a guest. Return whether a new message was sent to everybody."""
        state, throwers = self._game.state, self._throwers
        if not (state.setup.night and state.setup.dice == "digital"):
            return False
        turn, offered = throwers.turn, throwers.offered
        throwers.review(self._game.guests, state.evening, self._is_connected)
        if throwers.turn == turn and throwers.offered != offered:
            self._timetable.restart_turn()  # A guest who replaces another gets the full time.
        told, self._told = self._told, self._message()
        if self._told is None or self._told == told:
            return False
        send_to(self._devices, self._from_now(self._told))
        return True

    @property
    def _offer_ends(self) -> float:
        if self.offered is None:
            return 0
        clock = self._timetable
        if self._game.guests.by_number[self.offered].simulated:
            return clock.turn_began + SIMULATED_THROW * clock.waits.bots
        return clock.turn_began + clock.waits.guest

    def _message(self) -> Thrower | None:
        """Build the message with a deadline as its `seconds`, so that it can be compared later."""
        throwers = self._throwers
        if throwers.turn is None:
            return None
        line = None if throwers.offered is None else self._news.public_line(throwers.offered)
        warned = tuple(sorted(set(throwers.warned.values())))
        return Thrower(throwers.turn[1], line, self._offer_ends, warned)

    def _from_now(self, thrower: Thrower) -> Thrower:
        return replace(thrower, seconds=round(max(0, thrower.seconds - self._timetable.now()), 1))

    def _is_connected(self, number: int) -> bool:
        guest = self._game.guests.by_number[number]
        return not guest.removed and (guest.simulated or guest.key in self._devices.by_key)
