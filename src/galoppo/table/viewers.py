"""The devices at one table, and what they have been told."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import msgspec

from galoppo.rules.cutting import by_race

from . import narration, visibility
from .ceremony import Ceremony
from .log import Step
from .messages import PROTOCOL, FromTable, Look, Room, Suggestions, Update, Welcome, Yours
from .pacing import Level, Pace
from .permissions import Situation
from .phrases import Line
from .state import Actor, TableState
from .suggestions import Suggestion, suggest
from .view.current import CurrentView


def encode(message: FromTable) -> str:
    return msgspec.json.encode(message).decode()


@dataclass(eq=False, slots=True)
class Viewer:
    """`send` must not block: the connection queues messages for a slow device."""

    actor: Actor
    send: Callable[[str], None]
    wants_deals: bool = False
    wants_show: bool = False
    big_screen: bool = False
    mine: visibility.Mine | None = None
    suggested: tuple[Suggestion, ...] | None = None


@dataclass(frozen=True, slots=True)
class Staging:
    """What the show adds to a step's update."""

    level: Level = "plain"
    pace: Pace | None = None
    ceremony: Ceremony | None = None
    quips: tuple[Line, ...] = ()


UNSTAGED = Staging()


class Viewers:
    def __init__(self, state: TableState, steps: Iterable[Step]) -> None:
        self.connected: list[Viewer] = []
        self.by_key: dict[str, list[Viewer]] = {}
        self.wanting_odds: set[Viewer] = set()
        self._host_online = self._host_gone = False
        self.reset(state, steps)

    def add(self, viewer: Viewer) -> None:
        self.connected.append(viewer)
        self.by_key.setdefault(viewer.actor.key, []).append(viewer)

    def remove(self, viewer: Viewer) -> None:
        self.connected.remove(viewer)
        self.wanting_odds.discard(viewer)
        self.by_key[viewer.actor.key].remove(viewer)
        if not self.by_key[viewer.actor.key]:
            del self.by_key[viewer.actor.key]

    def reset(self, state: TableState, steps: Iterable[Step]) -> None:
        self._state, self._view = state, CurrentView(state)
        self.situation = Situation.of(state, self._host_online, self._host_gone)
        # An imported sheet is a single step, however many races it holds.
        self._race = [
            (step.number, by_race(visibility.public(step.events))[-1])
            for step in steps
            if step.number >= state.race_step
        ]
        for viewer in self.connected:
            self.welcome(viewer, 0)

    def welcome(self, viewer: Viewer, since: int, ceremony: Ceremony | None = None) -> None:
        state = self._state
        mine = viewer.mine = visibility.mine(state, self.situation, viewer.actor)
        missed = tuple(event for step, events in self._race if step > since for event in events)
        lines = narration.recap(missed, state.evening)
        view = self._view.whole
        viewer.send(encode(Welcome(PROTOCOL, state.step, view, mine, missed, lines, ceremony)))
        viewer.suggested = None
        if viewer.wants_deals:
            self._suggest(viewer)

    def look(self, viewer: Viewer, look: Look) -> None:
        viewer.wants_deals = look.deals
        viewer.wants_show, viewer.big_screen = look.show, look.big_screen
        if look.odds:
            self.wanting_odds.add(viewer)
        else:
            self.wanting_odds.discard(viewer)
        if look.deals:
            self._suggest(viewer)
        else:
            viewer.suggested = None

    def broadcast(self, message: FromTable) -> None:
        text = encode(message)
        for viewer in self.connected:
            viewer.send(text)

    def tell_room(self, room: Room) -> None:
        self.broadcast(room)
        self._host_online, self._host_gone = room.host_online, room.host_gone
        self._tell_each()

    def tell(self, state: TableState, step: Step, staging: Staging = UNSTAGED) -> None:
        """Send everyone the step's public events and changed sections, serialised once."""
        before, self._state = self._state.evening, state
        events = visibility.public(step.events)
        if state.race_step == step.number:
            self._race = [(step.number, by_race(events)[-1])]
        else:
            self._race.append((step.number, events))
        lines = narration.narrate(before, events, state.evening) + staging.quips
        view, level, pace = self._view.update(state), staging.level, staging.pace
        self.broadcast(Update(step.number, events, view, lines, level, pace, staging.ceremony))
        self._tell_each(before.book.schedine != state.evening.book.schedine)
        for viewer in self.connected:
            if viewer.wants_deals:
                self._suggest(viewer)

    def _tell_each(self, schedine_changed: bool = False) -> None:
        """Send each device its private part, if that has changed."""
        now = Situation.of(self._state, self._host_online, self._host_gone)
        if schedine_changed or now != self.situation:
            self.situation = now
            for viewer in self.connected:
                if (mine := visibility.mine(self._state, now, viewer.actor)) != viewer.mine:
                    viewer.mine = mine
                    viewer.send(encode(Yours(mine)))

    def _suggest(self, viewer: Viewer) -> None:
        deals = suggest(self._state.evening, self.situation.playing(viewer.actor))
        if deals != viewer.suggested:
            viewer.suggested = deals
            viewer.send(encode(Suggestions(deals)))
