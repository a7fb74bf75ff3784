"""The `galoppo` command, run in this process."""

from typer.testing import CliRunner

from galoppo.cli import app


def galoppo(*arguments, lang="en"):
    return CliRunner().invoke(app, [*map(str, arguments), "--lang", lang], env={"COLUMNS": "80"})
