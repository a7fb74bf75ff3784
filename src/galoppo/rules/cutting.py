"""Cutting a game's events into races. A race runs from one `BettingOpened` to the next."""

from collections.abc import Iterable
from typing import TypeVar

from .events import BettingOpened

T = TypeVar("T")


def by_race(events: Iterable[T]) -> list[tuple[T, ...]]:
    """The events before any race opened, and then those of each race."""
    races: list[list[T]] = [[]]
    for event in events:
        if isinstance(event, BettingOpened):
            races.append([])
        races[-1].append(event)
    return list(map(tuple, races))
