"""What a table does for devices that present a show. None of it is stored, or changes a roll."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import accumulate, chain
from math import inf
from random import Random

from galoppo.rules import Refusal
from galoppo.rules.draft import Draft
from galoppo.rules.race import Race
from galoppo.rules.running import is_decided

from . import pacing, shouts
from .autopilot import AutoAction
from .ceremony import Ceremony, ceremony_of
from .gate import Gate
from .log import Step
from .manners import Manners
from .messages import Cheer, Drama, FromTable, Skip
from .pacing import Level, Timetable
from .stakes import stakes
from .state import TableState
from .viewers import Staging, Viewer, Viewers, encode


class Show:
    """The table calls `stage`, `follow` and `plan` only while the show is `wanted`."""

    def __init__(
        self, viewers: Viewers, timetable: Timetable, clock: Callable[[], float], rng: Random
    ) -> None:
        self._viewers, self._timetable, self._clock = viewers, timetable, clock
        self.wanted = False
        self.gate, self.manners = Gate(), Manners(rng)
        self._rated: tuple[Race | None, Level] = None, "plain"
        self._cheered: dict[int, float] = {}
        self._ceremony: Ceremony | None = None
        self._ceremony_for: object = None
        self._ceremony_ends = -inf

    def review(self, state: TableState) -> bool:
        """Take note of who is here, and say whether the gate's countdown has changed."""
        connected = self._viewers.connected
        self.wanted = any(viewer.wants_show for viewer in connected)
        online = self._viewers.by_key if self.wanted else None
        return self.gate.review(state, online, self._clock())

    def reset(self, state: TableState) -> None:
        for viewer in self._viewers.connected:
            self.catch_up(viewer, state)

    def catch_up(self, viewer: Viewer, state: TableState) -> None:
        race = state.evening.race
        if viewer.wants_show and race and state.evening.phase in ("gate", "racing"):
            viewer.send(encode(stakes(state)))
            if self.is_rated(race):
                viewer.send(encode(Drama(state.evening.number, race.rolls, self._rated[1])))

    def _send(self, message: FromTable) -> None:
        text = encode(message)
        for viewer in self._viewers.connected:
            if viewer.wants_show:
                viewer.send(text)

    def is_rated(self, race: Race | None) -> bool:
        return race is self._rated[0]

    def _level(self, state: TableState) -> Level:
        return self._rated[1] if self.is_rated(state.evening.race) else "plain"

    def rate(self, state: TableState, level: Level) -> None:
        assert state.evening.race
        self._rated = state.evening.race, level
        self._send(Drama(state.evening.number, state.evening.race.rolls, level))

    def stage(self, before: TableState, step: Step, after: TableState) -> Staging:
        speed, race, later = after.settings.speed, before.evening.race, after.evening.race
        one_throw = race and later and later.rolls == race.rolls + 1
        level = self._level(before) if one_throw else "plain"
        pace = pacing.show_pace(speed, level, step.events, len(race.finished) if race else 0)
        ceremony = ceremony_of(before.evening, step.events, after)
        return Staging(level, pace, ceremony, self.manners.quips(step.events, after))

    def follow(self, state: TableState, step: Step, staging: Staging) -> bool:
        """After the step's update has gone out. Says whether the gate's countdown has changed."""
        phase = state.evening.phase
        if staging.ceremony:
            self._ceremony, self._ceremony_for = staging.ceremony, _occasion(state)
            self._ceremony_ends = self._timetable.shown + _seconds_from(staging.ceremony, 0)
        if phase in ("gate", "racing"):
            self._send(stakes(state))
        return (phase == "gate" or self.gate.opens is not None) and self.review(state)

    def running_ceremony(self, state: TableState) -> Ceremony | None:
        ceremony, left = self._ceremony, self._ceremony_ends - self._clock()
        if ceremony is None or left <= 0 or self._ceremony_for != _occasion(state):
            return None
        to_come = accumulate(beat.seconds for beat in reversed(ceremony.beats))
        # The margin keeps a beat that has just been skipped to from rounding to the one before.
        at = max(0, sum(s >= left - 1e-6 for s in to_come) - 1)
        return replace(ceremony, at=at, elapsed=round(_seconds_from(ceremony, at) - left, 2))

    def skip(self, viewer: Viewer, state: TableState, skip: Skip) -> None:
        """An onlooker skips only for itself. Screens may lag, so a late skip is passed on."""
        ceremony = self._ceremony
        if ceremony is None or not state.knows(viewer.actor.key):
            viewer.send(encode(skip))
            return
        to = min(skip.to, len(ceremony.beats))
        self._ceremony_ends = min(self._ceremony_ends, self._clock() + _seconds_from(ceremony, to))
        self._send(Skip(to))

    def cheer(self, viewer: Viewer, state: TableState, cheer: Cheer) -> None:
        """One that comes too soon, or while cheers are muted, is dropped without a word."""
        if cheer.player not in state.seats_of(viewer.actor.key):
            raise Refusal("not_your_seat", player=Draft(state.evening).name(cheer.player))
        Draft(state.evening).horse(cheer.horse)
        now, gap = self._clock(), pacing.PACES[state.settings.speed].cheer_gap
        if state.settings.cheers and now >= self._cheered.get(cheer.player, -inf) + gap:
            self._cheered[cheer.player] = now
            self._send(cheer)

    def plan(
        self, state: TableState, usual: Iterable[AutoAction]
    ) -> Iterator[tuple[float, AutoAction]]:
        """The table's `usual` actions and the show's own, each with the time that it is due."""
        timetable = self._timetable
        if state.settings.paused:
            return
        if state.setup.dice == "digital" and is_decided(state.evening):
            yield timetable.due(state, AutoAction("run_rest")), AutoAction("run_rest")
            return
        if self.gate.opens is not None:
            yield self.gate.opens, AutoAction("open_gate")
        for action in chain(self.manners.actions(state, self._level(state)), usual):
            if action.kind == "roll" and state.shouts.callers:
                continue  # the bot answers the shout first
            due = timetable.due(state, action)
            if action.kind == "roll":
                due = max(due, timetable.shown + self._breath(state) * timetable.waits.bots)
            elif action.kind == "go_on" and timetable.waits.bots:
                due = max(due, self._ceremony_ends)
            yield due, action

    def _breath(self, state: TableState) -> float:
        level = self._level(state)
        if level == "big" and any(not state.seats[seat].bot for seat in shouts.may_call(state)):
            return pacing.TIME_TO_SHOUT
        return pacing.BREATH[level] * pacing.STRETCH[state.settings.speed]


def _occasion(state: TableState) -> object:
    """A ceremony is over as soon as this changes."""
    return state.evening.number, state.evening.phase


def _seconds_from(ceremony: Ceremony, beat: int) -> float:
    return sum(each.seconds for each in ceremony.beats[beat:])
