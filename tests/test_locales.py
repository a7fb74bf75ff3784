"""No message is missing in either language. `deno check` covers the browser's use of keys."""

import ast
import json
import re
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

import galoppo
from galoppo.history.proof import Finding
from galoppo.locales import LANGUAGES, catalogue, say
from galoppo.rules.evening import Phase
from galoppo.table.game.state import Dice

SOURCE = Path(galoppo.__file__).parent
WEB = Path(__file__).parents[1] / "web"


def literal_arguments(function):
    for file in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) == function:
                first = node.args[0]
                options = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
                yield from (option.value for option in options if isinstance(option, ast.Constant))


def parameters(text):
    return set(re.findall(r"\{(\w+)\}", str(text)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_every_text_with_the_same_parameters(language):
    assert catalogue(language).keys() == catalogue().keys()
    assert catalogue(language, "*.json").keys() == catalogue("en", "*.json").keys()
    for key, text in catalogue(language).items():
        forms = text if isinstance(text, dict) else {"other": text}
        assert "other" in forms and all(form.strip() for form in forms.values()), key
        assert parameters(text) == parameters(catalogue()[key]), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_key_is_in_two_files(language):
    files = (SOURCE / "locales" / language).rglob("*.json")
    keys = Counter(key for file in files for key in json.loads(file.read_text("utf-8")))
    assert [key for key, count in keys.items() if count > 1] == []


def test_every_refusal_and_message_in_the_source_has_its_text():
    codes = {*literal_arguments("Refusal")}
    codes |= {f"phase_{phase}" for phase in get_args(Phase)}
    codes |= {f"dice_{dice}" for dice in get_args(Dice)}
    keys = {f"refusal.{code}" for code in codes} | {*literal_arguments("say")}
    keys |= {f"verify.{finding}" for finding in get_args(Finding)}
    assert len(keys) > 100
    assert keys - catalogue().keys() == set()


@pytest.mark.parametrize("prefix", ["on_public.", "you."])
def test_every_text_for_a_public_server_or_a_phones_owner_replaces_one_that_exists(prefix):
    replaced = {key.removeprefix(prefix) for key in catalogue() if key.startswith(prefix)}
    assert replaced and replaced <= catalogue().keys()


def test_the_caller_has_several_lines_for_each_of_its_topics():
    caller = (WEB / "play/table/calls.ts").read_text("utf-8")
    lines = Counter(key.split(".")[1] for key in catalogue() if key.startswith("call."))
    declared = re.search(r"type Topic =([^;]+);", caller)[1]
    assert set(re.findall(r'"(\w+)"', declared)) == lines.keys()
    assert min(lines.values()) >= 2


def test_the_rules_page_has_every_numbered_rule():
    numbered = {1: 6, 2: 4, 3: 7, 4: 8, 5: 3, 6: 8, 7: 5, 9: 4, 10: 7}
    wanted = {f"rule.{s}.{r}" for s, count in numbered.items() for r in range(1, count + 1)}
    assert wanted <= catalogue().keys()
    for key in wanted:
        marked = {"§" in catalogue(language)[key] for language in LANGUAGES}
        assert len(marked) == 1, f"{key} is a ruling in only some languages"


@pytest.mark.parametrize(("n", "text"), [(1, "1 giro"), (2, "2 giri")])
def test_plurals(n, text):
    assert say("lab.laps", "it", n=n) == text
