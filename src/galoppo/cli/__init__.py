"""The `galoppo` command. Each subcommand has a file, and imports its heavy parts only when run."""

import sys
from typing import Annotated

import typer

from . import (
    backup,
    board,
    board_report,
    club,
    export,
    games,
    odds,
    operating,
    play,
    score,
    serve,
    simulate,
    verify,
)
from .streams import tolerant_streams

app = typer.Typer(
    help="The Italian horse-race betting board game. With no command, starts the server.",
    add_completion=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command(context_settings={"auto_envvar_prefix": "GALOPPO"})(serve.serve)
app.command()(play.play)
app.command()(games.games)
app.command()(club.club)
app.command()(export.export)
app.command()(verify.verify)
app.command()(backup.backup)
app.command()(operating.restore)
app.command()(operating.owner)
app.command()(operating.remove)
app.command()(score.score)
app.command()(odds.odds)
app.command()(simulate.simulate)
board.app.command()(board_report.report)
app.add_typer(board.app, name="board")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import distributions

        # A source tree that was never installed has no version.
        print("galoppo", next((found.version for found in distributions(name="galoppo")), "source"))
        raise typer.Exit


@app.callback()
def _group(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Typer takes the options that come before a command from here."""


def normalised_arguments(arguments: list[str], usual: tuple[str, ...] = ("serve",)) -> list[str]:
    """Rewrite the arguments for typer: add the `usual` command, and move options after it."""
    # `--resume` takes an optional code, which typer has no way to say.
    words = [
        part
        for word in arguments
        for part in (word.split("=", 1) if word.startswith("--resume=") else [word])
    ]
    shared = 0
    while (word := "".join(words[shared : shared + 1])).partition("=")[0] in ("--lang", "--data"):
        shared += 1 if "=" in word else 2
    if word and not word.startswith("-"):
        return words[shared:] + words[:shared]
    return words if word in ("-h", "--help", "--version") and not shared else [*usual, *words]


def run(arguments: list[str]) -> None:
    with tolerant_streams():
        app(arguments, prog_name="galoppo")


def main() -> None:
    run(normalised_arguments(sys.argv[1:]))
