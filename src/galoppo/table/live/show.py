"""The messages that only present the game: stakes, the throws that matter, cheers, ceremonies."""

from dataclasses import dataclass, replace
from itertools import accumulate
from math import inf
from random import Random

from galoppo.rules import Refusal
from galoppo.rules.draft import Draft
from galoppo.rules.race import Race
from galoppo.table.game.log import Step
from galoppo.table.game.state import TableState
from galoppo.table.game.visibility import PublicEvent, public
from galoppo.table.show import pacing
from galoppo.table.show.ceremony import Ceremony, ceremony_of
from galoppo.table.show.pacing import CheerLimit, Level, Pace, Timing
from galoppo.table.show.quips import Quips
from galoppo.table.show.stakes import stakes
from galoppo.table.words.phrases import Line

from .devices import Device, Devices, send_to
from .messages import Cheer, Drama, Skip
from .stored_game import StoredGame
from .timetable import Timetable


@dataclass(frozen=True, slots=True)
class Staging:
    """How a step is presented. There is one of the `timings` for each of the public `events`.

    After them, screens show the whole field for `look` seconds.
    """

    events: tuple[PublicEvent, ...]
    timings: tuple[Timing, ...]
    level: Level
    pace: Pace | None
    ceremony: Ceremony | None
    quips: tuple[Line, ...]
    look: float

    @property
    def seconds(self) -> float:
        return sum(map(sum, self.timings))


class Show:
    """The show's state. It is never stored, and never affects a roll."""

    def __init__(
        self, game: StoredGame, devices: Devices, timetable: Timetable, rng: Random
    ) -> None:
        self._game, self._devices, self._timetable = game, devices, timetable
        self._quips, self._cheers = Quips(rng), CheerLimit()
        self._rated: tuple[Race | None, Level] = None, "plain"
        self._ceremony: Ceremony | None = None
        self._ceremony_for: object = None
        self.ceremony_ends = -inf

    @property
    def audience(self) -> list[Device]:
        """The devices that have asked for the show's messages."""
        return [device for device in self._devices if device.look.show]

    def is_rated(self, race: Race | None) -> bool:
        return race is self._rated[0]

    def level_in(self, state: TableState) -> Level:
        """Return how much the next roll matters. It is plain until it has been rated."""
        return self._rated[1] if self.is_rated(state.evening.race) else "plain"

    def rate(self, race: Race, level: Level) -> None:
        self._rated = race, level
        send_to(self.audience, Drama(self._game.state.evening.number, race.rolls, level))

    def stage(self, before: TableState, step: Step, after: TableState) -> Staging:
        speed, race, later = after.settings.speed, before.evening.race, after.evening.race
        one_throw = race and later and later.rolls == race.rolls + 1
        level = self.level_in(before) if one_throw else "plain"
        if level == "dull" and before.evening.book.spurred != after.evening.book.spurred:
            level = "plain"  # Whoever spends a spur cares about the throw.
        pace = pacing.show_pace(speed, level, step.events, len(race.finished) if race else 0)
        events = public(step.events)
        timings = (pace or pacing.PACES[speed]).timings(events, after.setup.dice == "digital")
        ceremony = ceremony_of(before.evening, step.events, after)
        quips, look = (
            self._quips.about(step.events, after),
            pacing.look_seconds(before.evening, after),
        )
        return Staging(events, timings, level, pace, ceremony, quips, look)

    def follow(self, staging: Staging) -> None:
        """Start the step's ceremony, if it has one, and send the new stakes."""
        if staging.ceremony:
            self._ceremony, self._ceremony_for = staging.ceremony, _occasion(self._game.state)
            self.ceremony_ends = self._timetable.shown + _seconds_from(staging.ceremony, 0)
        self.catch_up(self.audience)

    def catch_up(self, devices: list[Device]) -> None:
        state, race = self._game.state, self._game.state.evening.race
        if devices and race and state.evening.phase in ("gate", "racing"):
            send_to(devices, stakes(state))
            if self.is_rated(race):
                send_to(devices, Drama(state.evening.number, race.rolls, self._rated[1]))

    def running_ceremony(self) -> Ceremony | None:
        ceremony, left = self._ceremony, self.ceremony_ends - self._timetable.now()
        if ceremony is None or left <= 0 or self._ceremony_for != _occasion(self._game.state):
            return None
        to_come = accumulate(beat.seconds for beat in reversed(ceremony.beats))
        # The margin keeps a beat that has just been skipped to from rounding to the one before.
        at = max(0, sum(s >= left - 1e-6 for s in to_come) - 1)
        return replace(ceremony, at=at, elapsed=round(_seconds_from(ceremony, at) - left, 2))

    def skip(self, device: Device, skip: Skip) -> None:
        """Move the ceremony on for everybody, or only for the sender if that is an onlooker.

        A skip that arrives after its beat is still passed on, since some screens may be behind.
        """
        ceremony = self._ceremony
        if ceremony is None or not self._game.state.knows(device.actor.key):
            device.send(skip)
            return
        to = min(skip.to, len(ceremony.beats))
        ends = self._timetable.now() + _seconds_from(ceremony, to)
        self.ceremony_ends = min(self.ceremony_ends, ends)
        send_to(self.audience, Skip(to))

    def cheer(self, device: Device, cheer: Cheer) -> None:
        state = self._game.state
        if cheer.player not in state.seats_of(device.actor.key):
            raise Refusal("not_your_seat", player=Draft(state.evening).name(cheer.player))
        Draft(state.evening).horse(cheer.horse)
        if self._cheers.lets_through(cheer.player, state.settings, self._timetable.now()):
            send_to(self.audience, cheer)


def _occasion(state: TableState) -> object:
    """Return a value that changes when the current ceremony no longer applies."""
    return state.evening.number, state.evening.phase


def _seconds_from(ceremony: Ceremony, beat: int) -> float:
    return sum(each.seconds for each in ceremony.beats[beat:])
