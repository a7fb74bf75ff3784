"""Spotting a name that should not reach the big screen until the organiser has allowed it."""

import re
from collections.abc import Callable
from functools import cache

from galoppo.rules.names import appearance

# The library's lists have these for a second meaning, but people and teams are really called so.
_INNOCENT = [
    "balle", "battere", "biga", "butt", "cammello", "cappella", "carciofo", "carità", "cozza",
    "dick", "duro", "fava", "guanto", "lolita", "lumaca", "manico", "mona", "monta", "palle",
    "patacca", "pesce", "pipa", "pippa", "pisello", "pistola", "pompa", "quaglia", "regina",
    "spagnola", "tirare", "uccello", "vacca", "venire", "xx",
]  # fmt: skip
# The library's lists lack these.
_RUDE = [
    "cazzone", "dickhead", "dio cane", "diocane", "dio porco", "dioporco", "hitler", "knobhead",
    "nazi", "porco dio", "porcodio", "stronzi", "wanker",
]  # fmt: skip


@cache
def _filter() -> Callable[[str], bool]:
    from glin_profanity import Filter

    words = Filter(
        {
            "languages": ["english", "italian"],
            "detect_leetspeak": True,
            "normalize_unicode": True,
            "ignore_words": _INNOCENT,
            "custom_words": _RUDE,
        }
    )
    return lambda text: bool(words.is_profane(text))


def looks_rude(name: str) -> bool:
    """Only whole words count, so Assunta and Hancock pass. "xXRudeXx_7" is split into its words."""
    split = re.sub(r"(?<=[a-zX])(?=[A-Z][a-z])|[\W\d_]+", " ", name)
    return any(_filter()(appearance(text)) for text in (name, split))
