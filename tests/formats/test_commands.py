"""`galoppo score` and `galoppo board check`."""

import json
import os
import subprocess
import sys

import pytest
from rich.cells import cell_len

from galoppo.formats.document import MOST_BYTES
from galoppo.locales import LANGUAGES
from tests.command_line import galoppo
from tests.formats.samples import EXAMPLES, GATE, ONE_RACE, RESULT, TOURNAMENT, bet, scored, sheet


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "f.toml").write_text(text, encoding="utf-8")
        return tmp_path / "f.toml"

    return save


def cells(output):
    return [[cell.strip() for cell in line.split("│")[1:-1]] for line in output.splitlines()]


def test_score_prints_json():
    result = galoppo("score", EXAMPLES / "one-race.toml", "--json")
    assert (result.exit_code, json.loads(result.stdout)) == (0, scored(ONE_RACE))


def test_score_prints_each_account_and_the_standings():
    output = galoppo("score", EXAMPLES / "one-race.toml").stdout
    assert "Lamed: Furia" in output
    assert ["Anna", "-10", "+40", "+15", "145"] in cells(output)
    assert ["3", "Bruno", "95"] in cells(output)
    assert "Azzoppati: Furia" in galoppo("score", EXAMPLES / "one-race.toml", lang="it").stdout


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (sheet(), "Standings"),
        (sheet(bet("Anna", "Furia", 1)), "Race 1: taking bets"),
        (sheet(RESULT, GATE), "Race 2, 1 lap: in progress"),
        (sheet(RESULT + TOURNAMENT, top="ended = true\n"), "fees were refunded"),
        (sheet(RESULT, top="[rules]\nloan = 101\n"), "Debt"),
    ],
    ids=["no race", "betting", "gate", "ended", "debts"],
)
def test_score_says_how_the_evening_stands(saved, text, words):
    assert words in galoppo("score", saved(text)).stdout


@pytest.mark.parametrize("name", ["[red]x", "[/]", ":horse:", "<b>x</b>", "{list}", "🐎"])
def test_names_are_shown_as_text(saved, name):
    text = sheet(RESULT).replace("Niccolò", name).replace("Furia", name)
    output = galoppo("score", saved(text)).stdout
    assert f"{name}," in output
    assert ["1", name, "100"] in cells(output)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_tables_fit_80_columns_and_cut_nothing(saved, lang):
    text = (EXAMPLES / "full-evening.toml").read_text("utf-8").replace("Vera", "V" * 40)
    output = galoppo(
        "score", saved(text.replace("[rules]", "[rules]\nloan = 60")), lang=lang
    ).stdout
    assert max(map(cell_len, output.splitlines())) == 80
    assert "…" not in output


def test_board_check(saved):
    path = saved("squares = 40\nhedges = [17, 6]\n")
    wanted = {"name": "", "squares": 40, "hedges": [6, 17], "water": [], "poles": []}
    assert json.loads(galoppo("board", "check", path, "--json").stdout) == wanted
    assert "Siepi: 6, 17" in galoppo("board", "check", path, lang="it").stdout


@pytest.mark.parametrize("command", [["score"], ["board", "check"]])
def test_bad_input_is_one_message_on_standard_error_and_status_2(command, saved, tmp_path):
    with (tmp_path / "big.toml").open("wb") as big:
        big.truncate(MOST_BYTES + 1)
    causes = {
        tmp_path / "absent.toml": "no such file",
        tmp_path: "is a folder",
        tmp_path / "big.toml": "5 MB",
        saved("squares: 8"): "line 1",
    }
    for path, cause in causes.items():
        result = galoppo(*command, path, "--json")
        assert (result.exit_code, result.stdout) == (2, "")
        (message,) = result.stderr.splitlines()
        assert message.startswith(str(path))
        assert cause in message


@pytest.mark.slow
def test_a_console_that_is_not_utf_8_gets_tables_and_exact_json(saved):
    command = [sys.executable, "-m", "galoppo", "score", saved(sheet(RESULT).replace("Anna", "🐎"))]
    options = {"env": os.environ | {"PYTHONIOENCODING": "cp1252"}, "encoding": "cp1252"}
    assert "| Niccolò |" in subprocess.check_output(command, **options)
    assert "🐎" in json.loads(subprocess.check_output([*command, "--json"], **options))["balances"]
