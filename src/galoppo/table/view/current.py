"""Keeping a view up to date, by noting which fields of the state each section was made from.

A section is rebuilt when a field that its builder read has changed, so it cannot go stale.
"""

from dataclasses import fields
from functools import cache
from typing import Any, cast

from galoppo.rules import Evening
from galoppo.table.state import TableState
from galoppo.table.visibility import visible

from .sections import ALWAYS_REBUILT, BUILDERS
from .shapes import View


class _WatchedField:
    """Fetches a field from the original when it is first read, and notes its path.

    A field with an `inner` class is watched in turn, so that only its fields are noted.
    """

    def __init__(self, name: str, path: str, inner: type | None) -> None:
        self._name, self._path, self._inner = name, path, inner

    def __get__(self, stand_in: object, owner: type) -> object:
        own = stand_in.__dict__
        value = getattr(own["_original"], self._name)
        if self._inner:
            value = _stand_in(self._inner, value, own["_read"])
        else:
            own["_read"].append(self._path)
        own[self._name] = value
        return value


def _watching(shape: Any, prefix: str, **inner: type) -> type:
    """A subclass of the dataclass, so that its methods' reads are noted too."""
    names = (field.name for field in fields(shape))
    watched = {name: _WatchedField(name, prefix + name, inner.get(name)) for name in names}
    return type(f"Watched{shape.__name__}", (shape,), watched)


def _stand_in(watching: type, original: object, read: list[str]) -> Any:
    """Acts as the original, and appends the path of each field that is read to `read`."""
    stand_in: object = object.__new__(watching)
    own = stand_in.__dict__
    own["_original"], own["_read"] = original, read
    return stand_in


_WatchedEvening = _watching(Evening, "evening.")
_WatchedState = _watching(TableState, "", evening=_WatchedEvening)


@cache
def _shared(*paths: str) -> frozenset[str]:
    """One set for all the tables."""
    return frozenset(paths)


def _changes(old: object, new: object, prefix: str) -> list[str]:
    """The paths of the fields that no longer hold the same object."""
    before = old.__dict__
    return [prefix + name for name, value in new.__dict__.items() if value is not before[name]]


class CurrentView:
    def __init__(self, state: TableState) -> None:
        self._shown = visible(state)
        self._read: dict[str, frozenset[str]] = {}
        self._sections = {name: self._build(name) for name in BUILDERS}

    @property
    def whole(self) -> View:
        return cast(View, self._sections)

    def _build(self, name: str) -> object:
        if name in ALWAYS_REBUILT:
            return BUILDERS[name](self._shown)
        read: list[str] = []
        section = BUILDERS[name](_stand_in(_WatchedState, self._shown, read))
        self._read[name] = _shared(*read)
        return section

    def update(self, state: TableState) -> View:
        """Move on to this state, and return the sections that differ."""
        before, self._shown = self._shown, visible(state)
        paths = {
            *_changes(before, self._shown, ""),
            *_changes(before.evening, self._shown.evening, "evening."),
        }
        changed = {}
        for name, old in self._sections.items():
            read = self._read.get(name)
            if (read is None or not read.isdisjoint(paths)) and (new := self._build(name)) != old:
                changed[name] = self._sections[name] = new
        return cast(View, changed)
