"""Choosing the guest who is offered each roll of a race night, and those warned of the next."""

from collections.abc import Callable
from random import Random

from galoppo.rules import Evening
from galoppo.rules.grandstand import next_throwers
from galoppo.rules.running import next_up
from galoppo.table.game.guest_log import Guests


class Throwers:
    """`offered` and `warned` are for one `turn`, which is a race's number and a roll's number."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.turn: tuple[int, int] | None = None
        self.offered: int | None = None
        self.warned: dict[int, int] = {}
        self._backers: list[list[int]] = []

    def review(self, guests: Guests, evening: Evening, connected: Callable[[int], bool]) -> None:
        """Draw guests for a new turn, or replace a removed one.

        At the gate, only warn the first.
        """
        race = evening.race
        if race is None or evening.phase not in ("gate", "racing"):
            self.turn, self.offered, self.warned = None, None, {}
            return
        turn = evening.number, race.rolls + (evening.phase == "racing")
        if turn == self.turn:
            drawn = (it for it in (self.offered, *self.warned.values()) if it is not None)
            if any(guests.by_number[guest].removed for guest in drawn):
                self._draw(guests, evening, connected)
            return
        if self.turn is None:
            self._backers = [[] for _ in evening.horses]
            for guest, purse in enumerate(guests.grandstand.purses):
                for receipt in purse.book.receipts:
                    self._backers[receipt.horse].append(guest)
        self.turn, self.offered = turn, None
        self._draw(guests, evening, connected)

    def _draw(self, guests: Guests, evening: Evening, connected: Callable[[int], bool]) -> None:
        """Draw the guests for this roll and the next, keeping any who can still roll."""
        assert evening.race and self.turn
        race, rolling, goes = evening.race, self.turn[1] > 0, [*guests.goes]

        def pick(horse: int) -> int | None:
            """Draw one of the horse's backers. A guest who was warned is kept if still eligible."""
            equals = next_throwers(filter(connected, self._backers[horse]), goes)
            if self.warned.get(horse) in equals:
                return self.warned[horse]
            return self._rng.choice(equals) if equals else None

        if rolling and (self.offered is None or guests.by_number[self.offered].removed):
            self.offered = pick(race.horse)
        if self.offered is not None:
            goes[self.offered] += 1
        coming = next_up(evening) if rolling else {race.horse}
        self.warned = {horse: who for horse in coming if (who := pick(horse)) is not None}
