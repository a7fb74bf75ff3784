"""Names of players, horses and boards."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from .refusal import Refusal

LONGEST_NAME = 40
# Normalising a long run of accents takes quadratic time. Text this long is too long in any form.
LONGEST_SPELLING = 1000
# These reorder the text around them, so a name holding one could rewrite a whole sentence.
_REORDERING = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})
# Unicode's whole Default_Ignorable_Code_Point property, which `unicodedata` does not expose.
_IGNORABLE = re.compile(
    r"[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3"
    r"\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Unicode classes these as symbols, but their glyphs are empty.
_BLANK = re.compile(
    "[\N{BRAILLE PATTERN BLANK}\N{MUSICAL SYMBOL NULL NOTEHEAD}\N{OBJECT REPLACEMENT CHARACTER}]"
)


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


def appearance(name: str) -> str:
    """Like `name_key`, and also blind to all that draws as nothing and to typographer's marks."""
    drawn = _BLANK.sub(" ", _IGNORABLE.sub("", name[:LONGEST_SPELLING]))
    return name_key("".join(map(as_typed, drawn)))


@lru_cache(maxsize=4096)  # Each guest who joins is compared with a list of up to 1,000.
def plain_letters(name: str) -> str:
    """Equal for names that also differ in accents, spaces or punctuation: Niccolò and Niccolo'."""
    drawn = unicodedata.normalize("NFKD", appearance(name))
    return "".join(filter(str.isalnum, drawn)) or drawn


def as_typed(letter: str) -> str:
    """The key that was pressed, for a quotation mark or a dash that a word processor put in."""
    if letter.isascii():
        return letter
    if unicodedata.category(letter) == "Pd" or letter == "\N{MINUS SIGN}":
        return "-"
    called = unicodedata.name(letter, "")
    if "QUOTATION MARK" in called or "APOSTROPHE" in called:
        return "'" if "SINGLE" in called or "APOSTROPHE" in called else '"'
    return letter


def require_recognisable(name: str, others: Iterable[str]) -> None:
    """Refuse a new name that draws as nothing, or just as one of the others does."""
    if not (drawn := appearance(name)):
        raise Refusal("name_empty")
    if drawn in map(appearance, others):
        raise Refusal("name_taken", name=name)


def distinct_names(names: Iterable[str]) -> tuple[str, ...]:
    """Clean every name, and refuse two that cannot be told apart."""
    seen: dict[str, str] = {}
    for name in map(clean_name, names):
        if name_key(name) in seen:
            raise Refusal("name_taken", name=name)
        seen[name_key(name)] = name
    return tuple(seen.values())
