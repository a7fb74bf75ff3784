"""Names and numbers in what was typed. A reader returns its value and the rest of the line."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import TypeVar

from galoppo.bots import CHARACTERS, Character
from galoppo.formats.errors import clipped, printable
from galoppo.locales import LANGUAGES, Language, say
from galoppo.rules import Refusal
from galoppo.rules.names import name_key

T = TypeVar("T")
Reader = Callable[[str], tuple[T, str]]


def quoted(text: str) -> str:
    return printable(clipped(text, 30))


def loose(text: str) -> str:
    """Remove a text's case and accents, which not every keyboard has."""
    letters = unicodedata.normalize("NFD", name_key(text).replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def first_word(text: str) -> tuple[str, str]:
    word, _, rest = text.partition(" ")
    return word, rest.strip()


def number(text: str) -> tuple[int, str]:
    """Read any whole number. The rules decide whether it is legal."""
    word, rest = first_word(text)
    if not re.fullmatch(r"[-+]?\d{1,18},?", word):
        raise Refusal("play_not_a_number", word=quoted(word))
    return int(word.rstrip(",")), rest


def whole(read: Reader[T], text: str) -> T:
    value, rest = read(text)
    if rest:
        raise Refusal("play_too_much", word=quoted(rest))
    return value


def one_of(names: Sequence[str], text: str, numbers_first: bool = False) -> tuple[int, str]:
    """Read one of the names, given in full, by its number in the list or by its first letters."""
    cuts = [*(gap.start() for gap in re.finditer("[ ,]+", text)), len(text)]
    word = text[: cuts[0]]
    numbers = [str(at + 1) for at in range(len(names))]
    by_number = [(numbers, cuts[0], str)]
    by_name = [(names, cut, key) for cut in reversed(cuts[:20]) for key in (name_key, loose)]
    for known, cut, key in by_number + by_name if numbers_first else by_name + by_number:
        found = [at for at, name in enumerate(known) if key(name) == key(text[:cut])]
        if len(found) == 1:
            return found[0], text[cut:].lstrip(" ,")
    found = [at for at, name in enumerate(names) if loose(name).startswith(loose(word))]
    if len(found) == 1 and loose(word):
        return found[0], text[cuts[0] :].lstrip(" ,")
    listed = ", ".join(f"{at + 1} {names[at]}" for at in found or range(len(names)))
    raise Refusal("play_which" if found else "play_unknown", word=quoted(word), known=listed)


def several(read: Reader[T]) -> Reader[tuple[T, ...]]:
    def read_all(text: str) -> tuple[tuple[T, ...], str]:
        values = []
        while text:
            value, text = read(text)
            values.append(value)
        return tuple(values), ""

    return read_all


def choice(keys: Sequence[str], language: Language, text: str) -> tuple[int, str]:
    """Read one of some translated words. They are understood in every language."""
    word, rest = first_word(text)
    for each in LANGUAGES:
        known = [loose(say(f"play.{key}", each)) for key in keys]
        if loose(word) in known:
            return known.index(loose(word)), rest
    return one_of([say(f"play.{key}", language) for key in keys], text)


def character(language: Language, text: str) -> tuple[Character, str]:
    at, rest = choice([f"character.{name}" for name in CHARACTERS], language, text)
    return list(CHARACTERS)[at], rest


def yes_or_no(text: str) -> bool:
    for verb in ("yes", "no"):
        words = (loose(say(f"play.verb.{verb}", each)) for each in LANGUAGES)
        if any(loose(text) in (word, word[0]) for word in words):
            return verb == "yes"
    raise Refusal("play_yes_or_no")
