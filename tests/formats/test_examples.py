import json

import pytest

from tests.formats.samples import EXAMPLES, complaint, scored

REASONS = {
    "four-laps": "race 1, votes, Anna: A race has 1, 2 or 3 laps, not 4.",
    "misspelt-horse": "race 1, bets, entry 1: Unknown horse “Tuonno”. Did you mean Tuono?",
    "obstacle-on-start": "line 10, board, poles: Square 0 is start and finish",
    "overdrawn": "race 1, bets, entry 5: Not enough chips: Carla needs 10 and has 9 left.",
    "roll-after-the-end": "race 1, roll 13: The race is already over",
    "two-dice-in-water": "race 1, roll 7: Lampo is leaving the water and rolls one die.",
}


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.score.json")), ids=lambda path: path.name)
def test_each_example_gives_its_result(path):
    wanted = json.loads(path.read_bytes())
    result = scored((EXAMPLES / path.name.replace(".score.json", ".toml")).read_text("utf-8"))
    races = zip(result["races"], wanted["races"], strict=True)
    result["races"] = [{key: race[key] for key in keys} for race, keys in races]
    assert {key: result[key] for key in wanted} == wanted


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("refused/*")), ids=lambda path: path.stem)
def test_each_refused_example_is_refused_for_its_reason(path):
    assert complaint(path.read_bytes()).startswith(f"f.toml, {REASONS[path.stem]}")
