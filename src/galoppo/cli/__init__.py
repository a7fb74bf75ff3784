"""The `galoppo` command. One file a subcommand; each imports its heavy parts only when run."""

import io
import sys

import typer

from . import backup, board, board_report, export, games, odds, play, score, serve, simulate, verify

app = typer.Typer(
    help="The Italian horse-race betting board game. With no command, starts the server.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(games.games)
app.command()(export.export)
app.command()(verify.verify)
app.command()(backup.backup)
app.command()(score.score)
app.command()(odds.odds)
app.command()(simulate.simulate)
board.app.command()(board_report.report)
app.add_typer(board.app, name="board")


@app.callback()
def _group() -> None:
    """Typer needs a callback to keep subcommands under their names."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name may not fit the console's code page
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    app(arguments, prog_name="galoppo")
