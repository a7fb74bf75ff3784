"""Write docs/rules.md and docs/rules.it.md from the texts of the game's own rules page."""

from itertools import count, takewhile
from pathlib import Path

from galoppo.locales import DEFAULT_LANGUAGE, LANGUAGES, Language, catalogue, say
from galoppo.rules import CLASSIC

DOCS = Path(__file__).parents[1] / "docs"
PAGES: dict[Language, Path] = {
    language: DOCS / ("rules.md" if language == DEFAULT_LANGUAGE else f"rules.{language}.md")
    for language in LANGUAGES
}
ORIGINAL = "[Scommesse](http://adriani.altervista.org/fun/board.php?number=5)"


def page(language: Language) -> str:
    ruling = f"**{say('rules.ruling', language)}:** "
    first, second, third = CLASSIC.payouts
    in_short = say("rules.in_short", language, first=first, second=second, third=third)
    lines = [
        "<!-- Written by scripts/rules_pages.py from the texts in src/galoppo/locales/. -->",
        f"# {say('rules.title', language)}\n",
        f"{in_short}\n",
        f"{say('rules.credit', language)} {ORIGINAL}. {say('rules.rulings', language)}",
    ]
    for section in range(1, 11):
        lines.append(f"\n## {section}. {say(f'rules.section_{section}', language)}\n")
        keys = (f"rule.{section}.{n}" for n in count(1))
        for n, key in enumerate(takewhile(catalogue().__contains__, keys), 1):
            lines.append(f"{n}. {say(key, language).replace('§', ruling)}")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for language, path in PAGES.items():
        path.write_text(page(language), encoding="utf-8")
