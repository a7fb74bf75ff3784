import json
from pathlib import Path

import pytest

from galoppo.cli.figures import percent
from tests.command_line import galoppo

EXAMPLES = Path(__file__).parents[1] / "examples"
SMALL = (EXAMPLES / "odds-small.toml").read_text(encoding="utf-8")
CORTILE = "squares = 40\nhedges = [6, 17, 31]\nwater = [11, 24, 36]\npoles = [21]\n"


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (path := tmp_path / "file.toml").write_text(text, encoding="utf-8")
        return path

    return save


@pytest.mark.parametrize("name", ["odds-small", "odds-three-laps"])
def test_odds_as_json(name):
    found = json.loads(galoppo("odds", EXAMPLES / f"{name}.toml", "--json").stdout)["horses"]
    right = json.loads((EXAMPLES / f"{name}.odds.json").read_bytes())["horses"]
    assert found == {horse: pytest.approx(row, abs=0.0005) for horse, row in right.items()}


def test_odds_as_a_table_with_names_as_text(saved):
    sheet = saved(SMALL.replace("Tuono", "[red]:horse:"))
    assert "[red]:horse: 3 81.7% 18.0% 0.3% 0.0%" in " ".join(galoppo("odds", sheet).stdout.split())
    assert "(acqua) 13" in galoppo("odds", sheet, lang="it").stdout


def test_odds_at_the_gate(saved):
    found = json.loads(galoppo("odds", saved(SMALL[: SMALL.index("rolls")]), "--json").stdout)
    assert len({row["lamed"] for row in found["horses"].values()}) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ((EXAMPLES / "one-race.toml").read_text(encoding="utf-8"), "No race is in progress"),
        (SMALL[: SMALL.index("[[races]]")], "No race is in progress"),
        (SMALL[: SMALL.index("gate")], "race 1: No race is in progress: this one is still taking"),
        (
            SMALL[: SMALL.index("[board]")] + SMALL[SMALL.index("[[") : SMALL.index("rolls")],
            "board",
        ),
        (SMALL.replace("[4, 4]", "[4, 7]"), "roll 1"),
    ],
    ids=["complete", "no races", "betting", "no board", "bad roll"],
)
def test_sheets_that_have_no_odds(saved, text, message):
    result = galoppo("odds", saved(text), "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "file.toml" in result.stderr
    assert message in result.stderr


def test_report_of_a_file(saved):
    found = json.loads(galoppo("board", "report", saved(CORTILE), "--horses", 7, "--json").stdout)
    assert [round(lap["lamed"], 3) for lap in found["laps"]] == [0.140, 0.262, 0.366]
    assert round(found["laps"][0]["chip_return"], 3) == 1.285
    assert len(found["laps"][0]["landings"]) == 40
    assert found["warnings"][0]["text"] == "With 7 horses, backing them all nearly always wins."


def test_report_in_the_terminal():
    lines = galoppo("board", "report", "Ippodromo").stdout.splitlines()
    words = [line.split() for line in lines]
    assert ["Horses", "lamed", "14.0%", "26.2%", "36.6%"] in words
    assert ["Obstacle", "H", "W", "H", "P", "W", "H", "W"] in words
    heat = "".join(next(line for line in lines if line.startswith("1 lap")).split()[2:])
    assert (len(heat), heat[:3]) == (40, "..2")
    assert "1,285" in galoppo("board", "report", "ippodromo", lang="it").stdout


def test_the_largest_heat_map_fits_80_columns(saved):
    text = galoppo("board", "report", saved('name = "[b]x"\nsquares = 500')).stdout
    assert text.startswith("[b]x: 500 squares")
    assert "490" in text
    assert max(map(len, text.splitlines())) <= 80


def test_report_follows_the_house_rules():
    def report(*options):
        return json.loads(galoppo("board", "report", "piazza", "--json", *options).stdout)

    assert report("--preset", "family")["warnings"] == []
    assert report("--preset", "family", "--max-horses-backed", 0)["warnings"]
    assert report("--payouts", "5,4,3")["laps"][0]["chip_return"] == pytest.approx(12 / 7, abs=0.01)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ipodromo"], "ippodromo, piazza"),
        (["missing.toml"], "missing.toml"),
        (["piazza", "--horses", 17], "3 to 16 horses"),
        (["piazza", "--payouts", "4,3"], "payouts"),
        (["piazza", "--payouts", "a,b,c"], "payouts"),
        (["piazza", "--max-stake", -1], "max_stake"),
    ],
)
def test_report_refuses(arguments, message):
    result = galoppo("board", "report", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_slim_chance_is_not_shown_as_none():
    shown = [percent(share, "en") for share in (0, 0.0002, 0.5, 0.9998, 1)]
    assert shown == ["0.0%", "<0.1%", "50.0%", ">99.9%", "100.0%"]


def test_the_report_knows_the_gran_premio():
    options = ("--horses", 12, "--finale", 2, "--json")
    found = json.loads(galoppo("board", "report", "ippodromo", *options).stdout)
    assert all(lap["finale_return"] == 2 * lap["chip_return"] for lap in found["laps"])
    keys = {warning["key"].removeprefix("lab.warning.") for warning in found["warnings"]}
    assert keys == {"back_them_all_finale", "bets_lose_until_finale"}
