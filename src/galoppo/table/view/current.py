"""Keeping a view up to date, by noting which fields of the state each section was made from.

A section is rebuilt when a field that its builder read has changed, so it cannot go stale.
"""

from collections.abc import Callable
from dataclasses import fields
from functools import cache
from operator import attrgetter
from typing import Any, cast

from galoppo.rules import Evening
from galoppo.rules.rights import Rights
from galoppo.table.state import TableState
from galoppo.table.visibility import visible

from .sections import BUILDERS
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


_WatchedEvening = _watching(Evening, "evening.", rights=_watching(Rights, "evening.rights."))
_WatchedState = _watching(TableState, "", evening=_WatchedEvening)
_getter = cache(attrgetter)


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
        section = BUILDERS[name](_stand_in(_WatchedState, state, read))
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
