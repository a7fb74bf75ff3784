"""Sentences as data, so that each device can say them in its own language."""

from dataclasses import dataclass
from typing import Literal

from galoppo.locales import Language, catalogue, conventions, say

Tone = Literal["log", "quiet", "loud", "quip", "detail"]
"""A line is a roll's report, minor news, major news, a bot's remark or a terminal's detail."""


@dataclass(slots=True)
class Phrase:
    """A text's key in `locales/`, and what fills its slots. `n` chooses its plural form."""

    key: str
    params: "dict[str, Param]"


@dataclass(frozen=True, slots=True)
class Listing:
    items: "tuple[str | int | Phrase, ...]"
    join: Literal["and", "or"]


Param = str | int | Phrase | Listing


@dataclass(slots=True)
class Line:
    """A phrase about the event with index `at` in the same message."""

    key: str
    params: dict[str, Param]
    at: int
    tone: Tone


def render(phrase: Phrase | Line, language: Language, prefix: str = "") -> str:
    """Put a phrase into a language. If a text has the key `prefix` + its key, that is used."""

    def filled(param: Param) -> str | int:
        if isinstance(param, Listing):
            # This is imported late so that the server starts sooner.
            from babel.lists import format_list

            items = [str(filled(item)) for item in param.items]
            style: Literal["or", "standard"] = "or" if param.join == "or" else "standard"
            return format_list(items, style, conventions(language))
        return render(param, language, prefix) if isinstance(param, Phrase) else param

    key = prefix + phrase.key if prefix + phrase.key in catalogue(language) else phrase.key
    return say(key, language, **{name: filled(param) for name, param in phrase.params.items()})
