"""`galoppo board`: commands for board files."""

import json
from pathlib import Path
from typing import Annotated

import typer

from galoppo.locales import say
from galoppo.rules.board import OBSTACLES

from .common import JsonOption, LangOption, chosen_language
from .files import read_or_fail

app = typer.Typer(help="Work with board files.", rich_markup_mode=None, no_args_is_help=True)

BoardArgument = Annotated[
    Path, typer.Argument(metavar="FILE", help="A board file.", readable=False)
]


@app.command()
def check(file: BoardArgument, as_json: JsonOption = False, lang: LangOption = None) -> None:
    """Check a board file and list its obstacles."""
    from galoppo.formats.board_file import read_board

    language = chosen_language(lang)
    board = read_or_fail(file, read_board, language).board
    if as_json:
        print(json.dumps({"name": board.name, "squares": board.squares, **board.obstacle_lists()}))
        return
    print(say("check.good", language, name=board.name or file.name, n=board.squares))
    for obstacle in OBSTACLES:
        squares = ", ".join(map(str, board.squares_with(obstacle))) or "-"
        print(say(f"obstacle.{obstacle.kind}.check", language, squares=squares))
