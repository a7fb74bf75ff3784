"""`galoppo export`: a saved game as a score sheet."""

import sys
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from galoppo.rules import Refusal

from .common import DataOption, LangOption, chosen_language, refusals_fail


def export(
    code: Annotated[
        str | None, typer.Argument(help="The table's code; by default the latest game.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write here, not to standard output.")
    ] = None,
    data: DataOption = None,
    lang: LangOption = None,
) -> None:
    """Write a saved game as a score sheet."""
    from galoppo.history.export import export as as_sheet
    from galoppo.history.races import history
    from galoppo.store import games
    from galoppo.store.database import existing
    from galoppo.store.disk import replacing

    with refusals_fail(chosen_language(lang)), closing(existing(data)) as connection:
        code = code or next((game.code for game in games.latest(connection, 1)), None)
        if code is None:
            raise Refusal("no_games")
        sheet = as_sheet(history(games.whole_log(connection, code.strip().upper())))
        # Bytes, since a sheet is UTF-8 whatever the console is.
        if output is None:
            sys.stdout.buffer.write(sheet.encode())
        else:
            with replacing(output) as draft:
                draft.write_bytes(sheet.encode())
