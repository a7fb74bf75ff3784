"""What is wrong with a file, and where."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches

from galoppo.locales import DEFAULT_LANGUAGE, Language, explain, say
from galoppo.rules import Refusal

__all__ = ["FileFault"]

Place = tuple[str | int, ...]
"""These keys and list positions, from 0, lead to a value: `("races", 0, "bets", 2)`."""

_COUNTED = {"races": "file.race", "rolls": "file.roll"}


class FileFault(Exception):
    """A file that cannot be used. `cause.code` is stable; `line` counts from 1."""

    def __init__(self, cause: Refusal, place: Place = (), line: int | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.place = place
        self.line = line

    def message(self, filename: str, language: Language = DEFAULT_LANGUAGE) -> str:
        """Return one line that names the file, the place in it and the cause."""
        where = ", ".join(filter(None, [filename, *self._steps(language)]))
        return printable(": ".join(filter(None, [where, explain(self.cause, language)])))

    def __str__(self) -> str:
        return self.message("")

    def _steps(self, language: Language) -> list[str]:
        steps = [say("file.line", language, n=self.line)] if self.line else []
        for before, step in zip((None, *self.place), self.place, strict=False):
            if isinstance(step, str):
                steps.append(clipped(step))
            elif before in _COUNTED:
                steps[-1] = say(_COUNTED[before], language, n=step + 1)
            else:
                steps.append(say("file.entry", language, n=step + 1))
        return steps


@contextmanager
def at(*place: str | int) -> Iterator[None]:
    """Turn a refusal into a fault at this place. Nested uses add up to the whole path."""
    try:
        yield
    except Refusal as refusal:
        raise FileFault(refusal, place) from None
    except FileFault as fault:
        fault.place = (*place, *fault.place)
        raise


def unknown(kind: str, written: str, known: Mapping[str, str]) -> Refusal:
    """Refuse a word, with the closest known one. `known` maps lower case to the real spelling."""
    word = clipped(written)
    if close := get_close_matches(word.strip().casefold(), known, n=1):
        return Refusal(f"file_{kind}_close", word=word, close=known[close[0]])
    return Refusal(f"file_{kind}_unknown", word=word, known=clipped(", ".join(known.values()), 900))


def clipped(text: str, most: int = 60) -> str:
    return text if len(text) <= most else text[:most] + "…"


def printable(text: str) -> str:
    """Escape the characters that a terminal would obey or hide, since messages quote the file."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
