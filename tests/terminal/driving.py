"""Running `galoppo play` on a script, and looking at what it saved."""

import json
import os
import subprocess
import sys
from contextlib import closing

from rich.cells import cell_len
from typer.testing import CliRunner

from galoppo.cli import app
from galoppo.store import database, games

COMMAND = [sys.executable, "-m", "galoppo", "play"]
TWO = ("--player", "Anna", "--player", "Bruno", "--seed", "1")
TO_THE_GATE = ("1", "Furia 10", "", "", "Lampo 20", "Furia 5", "")
"""Anna backs Furia, Bruno backs Lampo and Furia, and the bank has Saetta and Tuono."""


def galoppo(folder, *arguments, typed=()):
    line = [*map(str, arguments), "--data", str(folder)]
    script = "".join(f"{answer}\n" for answer in typed)
    return CliRunner().invoke(app, line, script, {"GALOPPO_LANG": "en"}, catch_exceptions=False)


def play(folder, *arguments, typed=()):
    """What was shown, with its wrapping undone."""
    result = galoppo(folder, "play", *arguments, typed=typed)
    assert result.exit_code == 0, result.stderr
    assert max(map(cell_len, result.stdout.splitlines())) <= 80
    return " ".join(result.stdout.split())


def environment(**changes):
    plain = {key: value for key, value in os.environ.items() if key not in ("NO_COLOR", "COLUMNS")}
    return plain | {"GALOPPO_LANG": "en", "PYTHONIOENCODING": "utf-8", "TERM": "xterm"} | changes


def process(folder, *arguments, typed=b"", **changes):
    line = [*COMMAND, *arguments, "--data", str(folder)]
    env = environment(**changes)
    return subprocess.run(line, input=typed, capture_output=True, env=env, timeout=60)


def saved(folder):
    """The latest game's code and state."""
    with closing(database.existing(folder)) as connection:
        code = games.latest(connection, 1)[0].code
        return code, games.load(connection, code).state


def evening(folder):
    return saved(folder)[1].evening


def scored(folder):
    """The latest game, exported and scored again from its sheet."""
    sheet = folder / "sheet.toml"
    assert galoppo(folder, "export", "-o", sheet).exit_code == 0
    return json.loads(CliRunner().invoke(app, ["score", str(sheet), "--json"]).stdout)
