"""The sources keep to what Chromium 87, the browser of many televisions, understands."""

import re
from pathlib import Path

import pytest

WEB = Path(__file__).parents[1] / "web"
# The static site makes its own check, since Python needs a far newer browser.
SCRIPTS = [
    file
    for folder in [WEB, *WEB.iterdir()]
    if folder.name not in ("node_modules", "install", "offline", "testing")
    for file in folder.glob("*.ts*" if folder == WEB else "**/*.ts*")
    if not file.stem.endswith("_test")
]
# Nobody draws or prints a board on a television.
STYLES = [
    file
    for folder in WEB.iterdir()
    if folder.name not in ("node_modules", "editor", "print")
    for file in folder.glob("**/*.css")
]

TOO_NEW = {
    "a method": (
        SCRIPTS,
        r"\.(findLast\w*|toSorted|toReversed|toSpliced|hasOwn|groupBy|withResolvers|roundRect"
        r"|checkVisibility|createConicGradient|throwIfAborted)\(|structuredClone|AbortSignal\.",
    ),
    "a listener's signal": (SCRIPTS, r"addEventListener\([^;]*\bsignal\b"),
    "a static block or a top-level await": (SCRIPTS, r"\bstatic \{|^(\w[^>\n]*)?\bawait "),
    "a selector": (STYLES, r":is\(|:where\(|:not\([^()]*,|^\s*&"),
    "a value or a query": (STYLES, r"color-mix|oklch|@layer|subgrid|\((width|height) [<>]"),
}


@pytest.mark.parametrize("kind", TOO_NEW)
def test_nothing_is_too_new(kind):
    files, pattern = TOO_NEW[kind]
    assert files
    found = [file.name for file in files if re.search(pattern, file.read_text("utf-8"), re.M)]
    assert found == []


def test_an_unknown_has_selector_takes_no_other_with_it():
    for file in STYLES:
        for selectors in re.findall(r"([^{}/]*:has\([^{]*)\{", file.read_text("utf-8")):
            assert all(":has(" in selector for selector in selectors.split(",\n")), file.name
