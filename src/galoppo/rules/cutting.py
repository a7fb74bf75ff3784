"""Cutting a game's events into races. A race runs from one `BettingOpened` to the next."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from . import events as e
from .applying import apply
from .evening import Evening
from .ledger import Transfer, net

T = TypeVar("T")


def by_race(events: Iterable[T]) -> list[tuple[T, ...]]:
    """The events before any race opened, and then those of each race."""
    races: list[list[T]] = [[]]
    for event in events:
        if isinstance(event, e.BettingOpened):
            races.append([])
        races[-1].append(event)
    return list(map(tuple, races))


@dataclass(frozen=True, slots=True)
class PlayedRace:
    """A race's events, and the evening as betting closed, once paid, and after the last event."""

    number: int
    events: tuple[e.Event, ...]
    gate: Evening | None
    paid: Evening | None
    last: Evening

    @property
    def rolls(self) -> list[e.Rolled]:
        return [event for event in self.events if isinstance(event, e.Rolled)]

    @property
    def account(self) -> tuple[Transfer, ...]:
        lines: tuple[Transfer, ...] = ()
        for event in self.events:
            if isinstance(event, Transfer):
                lines = net(lines, event)
        return lines


def played_races(evening: Evening, events: Iterable[e.Event]) -> list[PlayedRace]:
    """A whole game's races by number, from its empty evening. Race 0 is all before the first."""
    races = []
    for number, own in enumerate(by_race(events)):
        gate = paid = None
        for event in own:
            evening = apply(evening, event)
            if isinstance(event, e.BettingClosed):
                gate = evening
            if evening.phase == "paid":
                paid = evening
        races.append(PlayedRace(number, own, gate, paid, evening))
    return races
