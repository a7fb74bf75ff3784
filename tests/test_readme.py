"""The examples in both READMEs run, and every link in the manual leads somewhere."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from scripts import rules_pages

ROOT = Path(__file__).parents[1]
READMES = [ROOT / "README.md", ROOT / "README.it.md"]


def blocks(page, language):
    text = page.read_text("utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def commands(page):
    lines = (line for block in blocks(page, "sh") for line in block.splitlines())
    return [shlex.split(line, comments=True) for line in lines]


@pytest.mark.parametrize("page", READMES, ids=lambda page: page.name)
def test_the_library_example_prints_what_is_shown(page, capsys):
    (code,), (output,) = blocks(page, "python"), blocks(page, "text")
    exec(code, {})
    assert capsys.readouterr().out == output


def test_both_languages_show_the_same_commands():
    assert commands(READMES[0]) == commands(READMES[1])


def test_the_terminal_examples_run_in_order(tmp_path):
    examples = [command for command in commands(READMES[0]) if command[0] == "galoppo"]
    assert len(examples) >= 5
    for command in examples:
        saves = ["--data", "data"] if command[1] in ("play", "export") else []
        arguments = [sys.executable, "-m", *command, *saves]
        done = subprocess.run(arguments, cwd=tmp_path, capture_output=True, input=b"")
        assert done.returncode == 0, (command, done.stderr)


@pytest.mark.parametrize("page", [*READMES, *sorted(ROOT.glob("docs/*.md"))], ids=lambda p: p.name)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        name, _, heading = target.partition("#")
        file = page.parent / name if name else page
        assert file.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", t).lower().replace(" ", "-") for t in titles]


def test_the_files_that_the_architecture_names_exist():
    text = (ROOT / "docs/architecture.md").read_text("utf-8")
    paths = set(re.findall(r"`(\w+/[\w/]*(?:\.\w+)?)`", text)) - {"dist/", "server/static"}
    places = ROOT, ROOT / "src/galoppo"
    assert len(paths) > 40
    assert [path for path in paths if not any((at / path).exists() for at in places)] == []


@pytest.mark.parametrize("language", rules_pages.PAGES)
def test_the_manuals_rules_are_those_that_the_game_shows(language):
    assert rules_pages.PAGES[language].read_text("utf-8") == rules_pages.page(language)
