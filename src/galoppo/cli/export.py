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
        Path | None,
        typer.Option(
            "--output",
            "-o",
            help="Write here, not to standard output. An .xlsx file gets the standings.",
        ),
    ] = None,
    csv: Annotated[
        bool, typer.Option("--csv", help="Only the standings, as CSV for a program.")
    ] = False,
    data: DataOption = None,
    lang: LangOption = None,
) -> None:
    """Write a saved game as a score sheet."""
    from galoppo.history.export import export as as_sheet
    from galoppo.history.races import history
    from galoppo.history.results import results_csv, results_xlsx
    from galoppo.store import games, guest_logs
    from galoppo.store.database import existing
    from galoppo.store.disk import replacing

    language = chosen_language(lang)
    with refusals_fail(language), closing(existing(data)) as connection:
        code = code or next((game.code for game in games.latest(connection, 1)), None)
        if code is None:
            raise Refusal("no_games")
        code = code.strip().upper()
        steps = games.whole_log(connection, code)
        past = history(steps, guest_logs.read_log(code, guest_logs.stored_log(connection, code)))
        if output and output.suffix.lower() == ".xlsx":
            content = results_xlsx(past, language)
        else:
            # Text is written as UTF-8 whatever the console's encoding is.
            content = (results_csv(past, language) if csv else as_sheet(past)).encode()
        if output is None:
            sys.stdout.buffer.write(content)
        else:
            with replacing(output) as draft:
                draft.write_bytes(content)
