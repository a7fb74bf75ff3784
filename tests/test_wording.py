"""The texts keep to one word for each thing, and the guides name buttons that exist."""

import re
from pathlib import Path

import pytest

from galoppo.locales import catalogue

ROOT = Path(__file__).parents[1]


def wording(language):
    """Each text's words, without its parameters."""
    return {key: re.sub(r"\{\w+\}", "", str(text)) for key, text in catalogue(language).items()}


@pytest.mark.parametrize(
    ("language", "avoided", "instead"),
    [
        ("en", r"throw(?! a blanket)|threw", "roll"),
        ("it", r"posta\b", "puntata"),
        ("it", r"fiches?\b", "gettoni"),
        ("it", r"foglio(?! di calcolo)", "segnapunti"),
        ("it", r"chi conduce", "capotavola, or regia on a race night"),
        ("it", r"prima pagina", "pagina iniziale"),
        ("it", r"(cade|azzoppa) all’asta", "sull’asta, since all’asta is at auction"),
    ],
)
def test_one_word_for_each_thing(language, avoided, instead):
    pattern = re.compile(rf"\b(?:{avoided})", re.IGNORECASE)
    assert [key for key, text in wording(language).items() if pattern.search(text)] == [], instead


def test_no_italian_article_is_left_to_clash_with_a_number():
    """It is “all’8” and “quegli 80”, so a noun has to come between."""
    clash = re.compile(r"\b(alla|della|sulla|quei) \{(square|value|n)\}")
    assert [key for key, text in catalogue("it").items() if clash.search(str(text))] == []


@pytest.mark.parametrize(
    "page",
    ["playing.md", "playing.it.md", "organiser.md", "organiser.it.md", "club.md", "boards.md"],
)
def test_the_guides_quote_real_buttons(page):
    guide = (ROOT / "docs" / page).read_text("utf-8")
    # Bold that opens a list item is a heading, not a button.
    quoted = re.findall(r"\*\*(.+?)\*\*", re.sub(r"(?m)^(-|\d\.) \*\*.+?\*\*", "", guide), re.S)
    texts = wording("it" if ".it." in page else "en").values()
    labels = {re.split(r"[,…]| \(", text)[0] for text in texts}
    assert quoted
    assert {" ".join(words.split()).removesuffix("…") for words in quoted} - labels == set()
