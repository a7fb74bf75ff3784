"""Every text, for the terminal and the browser alike, in a folder a language.

A JSON file maps keys to texts, in which `{name}` is a parameter. A text that depends on a count
is an object of CLDR plural forms (`one`, `other`, …), chosen by the parameter `n`. Files under
`python/` are not sent to browsers.
"""

import json
import locale
import os
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from galoppo.rules import Refusal

if TYPE_CHECKING:
    from babel import Locale

__all__ = ["explain"]

Language = str
Text = str | dict[str, str]

FOLDER = Path(__file__).parent
DEFAULT_LANGUAGE = "en"
LANGUAGES = tuple(sorted(file.parent.name for file in FOLDER.glob("*/language.json")))


@cache
def catalogue(language: Language = DEFAULT_LANGUAGE, files: str = "**/*.json") -> dict[str, Text]:
    texts: dict[str, Text] = {}
    for file in sorted((FOLDER / language).glob(files)):
        texts.update(json.loads(file.read_text(encoding="utf-8")))
    return texts


@cache
def conventions(language: Language) -> "Locale":
    """How the language forms plurals, lists and numbers."""
    from babel import Locale  # imported late, to keep the server's launch short

    return Locale.parse(say("language.locale", language), sep="-")


def say(key: str, language: Language, /, **params: object) -> str:
    text = catalogue(language)[key]
    if isinstance(text, dict):
        count = params.get("n")
        form = conventions(language).plural_form(count) if isinstance(count, int | float) else ""
        text = text.get(form, text["other"])
    # One pass, so that braces in a player's name are never read as a parameter.
    return re.sub(r"\{(\w+)\}", lambda slot: str(params[slot[1]]), text)


def explain(refusal: Refusal, language: Language = DEFAULT_LANGUAGE) -> str:
    """The refusal as a sentence, in one of `LANGUAGES`.

    A house rule goes by its label in the form, unless the refusal has `by_key`, as a flag's does.
    """
    params = dict(refusal.params)
    label = f"house.{params.get('key')}"
    if refusal.code == "house_rule_range" and label in catalogue() and "by_key" not in params:
        params["key"] = say("house.named", language, name=say(label, language))
    return say(f"refusal.{refusal.code}", language, **params)


def system_language() -> Language:
    names = ("GALOPPO_LANG", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next(filter(None, map(os.environ.get, names)), None) or locale.getlocale()[0] or ""
    return next(filter(setting.lower().startswith, LANGUAGES), DEFAULT_LANGUAGE)
