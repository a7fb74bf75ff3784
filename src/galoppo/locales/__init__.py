"""Italian and English, for the terminal and the browser alike.

Each JSON file here maps a key to its text in both languages. `{name}` is a parameter, and
`one|many` chooses by the parameter `n`.
"""

import json
import locale
import os
import re
from functools import cache
from importlib.resources import files
from typing import Literal

from galoppo.rules import Refusal

__all__ = ["explain"]

Language = Literal["en", "it"]
LANGUAGES: tuple[Language, ...] = ("en", "it")


@cache
def catalogue() -> dict[str, dict[Language, str]]:
    texts: dict[str, dict[Language, str]] = {}
    for file in files(__name__).iterdir():
        if file.name.endswith(".json"):
            texts.update(json.loads(file.read_text(encoding="utf-8")))
    return texts


def say(key: str, language: Language, /, **params: object) -> str:
    forms = catalogue()[key][language].split("|")
    text = forms[0] if params.get("n") == 1 else forms[-1]
    # One pass, so that braces in a player's name are never read as a parameter.
    return re.sub(r"\{(\w+)\}", lambda slot: str(params[slot[1]]), text)


def explain(refusal: Refusal, language: Language = "en") -> str:
    """The refusal as a sentence, in `"en"` or `"it"`."""
    return say(f"refusal.{refusal.code}", language, **refusal.params)


def system_language() -> Language:
    names = ("GALOPPO_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), None) or locale.getlocale()[0] or ""
    return "it" if setting.lower().startswith("it") else "en"
