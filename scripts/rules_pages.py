"""Write docs/rules.md and docs/rules.it.md from the texts of the game's own rules page."""

from pathlib import Path

from galoppo.locales import Language, catalogue, say

DOCS = Path(__file__).parents[1] / "docs"
PAGES: dict[Language, Path] = {"en": DOCS / "rules.md", "it": DOCS / "rules.it.md"}
ORIGINAL = "[Scommesse](http://adriani.altervista.org/fun/board.php?number=5)"


def page(language: Language) -> str:
    ruling = f"**{say('rules.ruling', language)}:** "
    lines = [
        "<!-- Written by scripts/rules_pages.py from src/galoppo/locales/rules.json. -->",
        f"# {say('rules.title', language)}\n",
        f"{say('rules.in_short', language)}\n",
        f"{say('rules.credit', language)} {ORIGINAL}. {say('rules.rulings', language)}",
    ]
    for section in range(1, 9):
        lines.append(f"\n## {section}. {say(f'rules.section_{section}', language)}\n")
        keys = [key for key in catalogue() if key.startswith(f"rule.{section}.")]
        lines += (
            f"{n}. {say(key, language).replace('§', ruling)}" for n, key in enumerate(keys, 1)
        )
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for language, path in PAGES.items():
        path.write_text(page(language), encoding="utf-8")
