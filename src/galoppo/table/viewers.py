"""The devices at one table, and what they have been told."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Annotated

from pydantic import Field, TypeAdapter

from galoppo.rules.events import BettingOpened

from . import view, visibility
from .log import Step
from .messages import PROTOCOL, FromTable, Update, Welcome, Yours
from .state import Actor, TableState


@cache
def _wire() -> TypeAdapter[FromTable]:
    """Several times faster than inferring types. Built on first use, to keep start-up short."""
    return TypeAdapter(Annotated[FromTable, Field(discriminator="type")])


def encode(message: FromTable) -> str:
    return _wire().serializer.to_json(message).decode()


def _of_this_race(events: tuple[visibility.PublicEvent, ...]) -> tuple[visibility.PublicEvent, ...]:
    """An imported sheet is a single step, however many races it holds."""
    openings = (at for at, event in enumerate(events) if type(event) is BettingOpened)
    return events[max(openings, default=0) :]


@dataclass(eq=False, slots=True)
class Viewer:
    """`send` must not block: a slow device is its connection's problem."""

    actor: Actor
    send: Callable[[str], None]
    wants_odds: bool = False
    mine: visibility.Mine | None = None


class Viewers:
    def __init__(self, state: TableState, steps: Iterable[Step]) -> None:
        self.connected: list[Viewer] = []
        self.reset(state, steps)

    def reset(self, state: TableState, steps: Iterable[Step]) -> None:
        self._state = state
        self._sources = view.sources(state)
        self._race = [
            (step.number, _of_this_race(visibility.public(step.events)))
            for step in steps
            if step.number >= state.race_step
        ]
        for viewer in self.connected:
            self.welcome(viewer, 0)

    def welcome(self, viewer: Viewer, since: int) -> None:
        state = self._state
        viewer.mine = visibility.mine(state, viewer.actor)
        missed = tuple(event for step, events in self._race if step > since for event in events)
        whole = view.sections(visibility.visible(state))
        viewer.send(encode(Welcome(PROTOCOL, state.step, whole, viewer.mine, missed)))

    def broadcast(self, message: FromTable) -> None:
        text = encode(message)
        for viewer in self.connected:
            viewer.send(text)

    def tell(self, state: TableState, step: Step) -> None:
        """Send everyone the step's public events and changed sections, serialised once."""
        before, told, sources = self._state, self._sources, view.sources(state)
        self._state, self._sources = state, sources
        events = visibility.public(step.events)
        if state.race_step == step.number:
            self._race = [(step.number, _of_this_race(events))]
        else:
            self._race.append((step.number, events))
        changed = [
            name for name, new in sources.items() if new is not told[name] and new != told[name]
        ]
        self.broadcast(
            Update(step.number, events, view.sections(visibility.visible(state), changed))
        )
        if "seats" in changed or before.evening.book.schedine != state.evening.book.schedine:
            for viewer in self.connected:
                if (mine := visibility.mine(state, viewer.actor)) != viewer.mine:
                    viewer.mine = mine
                    viewer.send(encode(Yours(mine)))
