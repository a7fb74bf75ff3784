"""The Gran Premio in score sheets."""

from random import Random

import pytest

from galoppo.formats.layout import Course
from galoppo.formats.sheet import write_sheet
from galoppo.history.importing import from_sheet
from tests.command_line import galoppo
from tests.formats.samples import RESULT, TOURNAMENT, balances, bet, complaint, scored, sheet
from tests.rules.evenings import SEEDS, random_evening

RULES = "[rules]\nraces = 2\nfinale = 3\n"
PLAIN = bet("Anna", "Furia", 10) + RESULT
MARKED = "finale = true\n" + PLAIN


def test_no_race_is_one_unless_marked_and_any_may_be():
    assert balances(sheet(PLAIN, PLAIN, PLAIN, top=RULES))[0] == 190
    races = scored(sheet(MARKED, "finale = false\n" + PLAIN, MARKED, MARKED, top=RULES))["races"]
    assert [race["finale"] for race in races] == [True, False, True, True]
    assert [race["balances"]["Anna"] for race in races] == [210, 240, 350, 460]


def test_without_the_rule_a_score_does_not_mention_it():
    assert "finale" not in scored(sheet("finale = false\n" + PLAIN))["races"][0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (sheet(MARKED), "line 5, race 1, finale: A Gran Premio needs its house rule"),
        (sheet(PLAIN, MARKED), "line 8, race 2, finale: A Gran Premio needs its house rule"),
        (sheet(top="[rules]\nfinale = 6\n"), "line 5, rules, finale: “Gran Premio"),
        (sheet(top="finale = 2\n"), "belongs under [rules]"),
        (sheet(top="finale = true\n"), "belongs under [[races]]"),
        (sheet("finale = 2\n", top=RULES), "true or false"),
        (sheet(TOURNAMENT + "finale = true\n", top=RULES), "move it above [races.tournament]"),
    ],
)
def test_a_misplaced_finale_is_explained(text, words):
    assert words in complaint(text)


def test_the_tables_name_it(tmp_path):
    (file := tmp_path / "evening.toml").write_text(sheet(PLAIN, MARKED, top=RULES), "utf-8")
    shown = galoppo("score", file).stdout
    first, second = shown.split("Race 2")
    assert "Gran Premio" not in first
    assert "Gran Premio! First pays ×12, second ×9 and third ×6." in second


def test_any_evening_with_one_imports_from_its_export_with_the_same_chips():
    finales = 0
    for steps in map(random_evening, SEEDS):
        log = []
        for step in steps:
            log += step.events
            game = step.after
            if game.finale and game.phase == "paid" != step.before.phase:
                text = write_sheet(Course(game.board), game.house, log)
                copy = from_sheet(text.encode(), "host", Random(1)).state.evening
                assert (copy.balances, copy.finale) == (game.balances, True)
                finales += 1
    assert finales >= 20
