"""Names of players, horses and boards."""

import unicodedata
from collections.abc import Iterable

from .refusal import Refusal

LONGEST_NAME = 40
# Normalising a long run of accents takes quadratic time. Text this long is too long in any form.
LONGEST_SPELLING = 1000
# These reorder the text around them, so a name holding one could rewrite a whole sentence.
_REORDERING = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})


def clean_name(name: str, longest: int = LONGEST_NAME) -> str:
    """The name as it is stored and shown: trimmed and in NFC."""
    name = unicodedata.normalize("NFC", name.strip()[:LONGEST_SPELLING])
    if len(name) > longest:
        raise Refusal("name_too_long", most=longest)
    for letter in name:
        if (
            unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp")
            or unicodedata.bidirectional(letter) in _REORDERING
        ):
            raise Refusal("name_unprintable")
    if not name_key(name):
        raise Refusal("name_empty")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, spacing, normalisation or invisible marks."""
    if len(name := name.strip()) > LONGEST_SPELLING:
        return name
    folded = unicodedata.normalize("NFD", name).casefold()
    visible = "".join(letter for letter in folded if unicodedata.category(letter) != "Cf")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def distinct_names(names: Iterable[str]) -> tuple[str, ...]:
    """Clean every name, and refuse two that cannot be told apart."""
    seen: dict[str, str] = {}
    for name in map(clean_name, names):
        if name_key(name) in seen:
            raise Refusal("name_taken", name=name)
        seen[name_key(name)] = name
    return tuple(seen.values())
