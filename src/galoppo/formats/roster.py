"""Names as a sheet spells them."""

from collections.abc import Iterable

from galoppo.rules.names import appearance, name_key

from .errors import at, unknown


class Roster:
    """Finds a player or a horse by any spelling that a person would take for the same name."""

    def __init__(self, kind: str, names: Iterable[str] = ()) -> None:
        self._kind = kind
        self._names = {name_key(name): name for name in names}
        self._numbers = {key: number for number, key in enumerate(self._names)}
        self._looks = [appearance(name) for name in self._names.values()]

    def find(self, name: str) -> int | None:
        number = self._numbers.get(name_key(name))
        if number is None and self._looks.count(drawn := appearance(name)) == 1:
            return self._looks.index(drawn)
        return number

    def one(self, name: str) -> int:
        number = self.find(name)
        if number is None:
            raise unknown(self._kind, name, self._names)
        return number

    def each(self, key: str, names: Iterable[str]) -> tuple[int, ...]:
        with at(key):
            return tuple(map(self.one, names))
