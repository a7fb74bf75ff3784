"""Keeping a view up to date, by noting which fields of the state each section was made from.

A section is rebuilt when a field that its builder read has changed, so it cannot go stale.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, cast

from galoppo.rules import Evening
from galoppo.table.state import TableState
from galoppo.table.visibility import visible

from .sections import BUILDERS
from .shapes import View


class _Watched:
    """A dataclass whose slots start empty. Each is filled from the original when first read."""

    __slots__ = ()
    _watch: tuple[object, str, list[str]]

    def __getattr__(self, field: str) -> object:
        original, prefix, read = self._watch
        value = getattr(original, field)
        read.append(prefix + field)
        object.__setattr__(self, field, value)
        return value


class _WatchedEvening(Evening, _Watched):
    __slots__ = ("_watch",)


class _WatchedState(TableState, _Watched):
    __slots__ = ("_watch",)


def _watched(state: TableState, read: list[str]) -> TableState:
    """A stand-in for the state that appends the path of each field that is read to `read`."""
    evening, table = object.__new__(_WatchedEvening), object.__new__(_WatchedState)
    object.__setattr__(evening, "_watch", (state.evening, "evening.", read))
    object.__setattr__(table, "_watch", (state, "", read))
    object.__setattr__(table, "evening", evening)
    return table


class CurrentView:
    def __init__(self, state: TableState) -> None:
        self._sections: dict[str, Any] = {}
        self._inputs: dict[str, tuple[Callable[[TableState], object], object]] = {}
        shown = visible(state)
        for name in BUILDERS:
            self._sections[name] = self._build(name, shown)

    @property
    def whole(self) -> View:
        return cast(View, self._sections)

    def _build(self, name: str, state: TableState) -> object:
        read: list[str] = []
        section = BUILDERS[name](_watched(state, read))
        inputs = attrgetter(*read)
        self._inputs[name] = inputs, inputs(state)
        return section

    def update(self, state: TableState) -> View:
        """Move on to this state, and return the sections that differ."""
        shown, changed = visible(state), {}
        for name, (inputs, old) in self._inputs.items():
            new = inputs(shown)
            if new is not old and new != old:
                section = self._build(name, shown)
                if section != self._sections[name]:
                    changed[name] = self._sections[name] = section
        return cast(View, changed)
