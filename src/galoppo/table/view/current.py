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
def _getter(*paths: str) -> Callable[[TableState], object]:
    """One for all the tables."""
    return attrgetter(*paths)


class CurrentView:
    __slots__ = ("_inputs", "_sections")

    def __init__(self, state: TableState) -> None:
        shown = visible(state)
        # For each watched section: how to fetch the fields that it read, and what they held.
        self._inputs: dict[str, tuple[Callable[[TableState], object], object]] = {}
        self._sections = {name: self._build(name, shown) for name in BUILDERS}

    @property
    def whole(self) -> View:
        return cast(View, self._sections)

    def _build(self, name: str, shown: TableState) -> object:
        if name in ALWAYS_REBUILT:
            return BUILDERS[name](shown)
        read: list[str] = []
        section = BUILDERS[name](_stand_in(_WatchedState, shown, read))
        getter = _getter(*read)
        self._inputs[name] = getter, (getter(shown),)
        return section

    def update(self, state: TableState) -> View:
        """Move on to this state, and return the sections that differ."""
        shown, sections, changed = visible(state), self._sections, {}
        # Compared inside a tuple, where a value that is still the same object is not looked into.
        stale = [name for name, (get, held) in self._inputs.items() if (get(shown),) != held]
        for name in (*stale, *ALWAYS_REBUILT):
            if (new := self._build(name, shown)) != sections[name]:
                changed[name] = sections[name] = new
        return cast(View, changed)
