"""Keeping a view up to date, by noting which fields of the state each section was made from.

A section is rebuilt when a field that its builder read has changed, so it cannot go stale.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, cast

from galoppo.rules import Evening
from galoppo.table.state import TableState
from galoppo.table.visibility import visible

from .sections import BUILDERS
from .shapes import View


class _WatchedField:
    """Fetches a field from the original when it is first read, and notes its path."""

    def __init__(self, name: str, path: str) -> None:
        self._name, self._path = name, path

    def __get__(self, stand_in: object, owner: type) -> object:
        own = stand_in.__dict__
        own["_read"].append(self._path)
        value = own[self._name] = getattr(own["_original"], self._name)
        return value


def _watching(shape: Any, prefix: str) -> Any:
    """A subclass of the dataclass, so that its methods' reads are noted too."""
    watched = {f.name: _WatchedField(f.name, prefix + f.name) for f in fields(shape)}
    return type(f"Watched{shape.__name__}", (shape,), watched)


_WatchedState, _WatchedEvening = _watching(TableState, ""), _watching(Evening, "evening.")
_getter = cache(attrgetter)


def _watched(state: TableState, read: list[str]) -> TableState:
    """A stand-in for the state that appends the path of each field that is read to `read`."""
    evening = object.__new__(_WatchedEvening)
    evening.__dict__.update(_original=state.evening, _read=read)
    table: TableState = object.__new__(_WatchedState)
    table.__dict__.update(_original=state, _read=read, evening=evening)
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
        inputs = _getter(*read)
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
