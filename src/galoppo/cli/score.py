"""`galoppo score`: an evening's result, from its score sheet."""

import json
from pathlib import Path
from typing import Annotated

import typer

from .common import JsonOption, LangOption, chosen_language
from .files import read_or_fail

SheetArgument = Annotated[
    Path, typer.Argument(metavar="SHEET", help="A score sheet.", readable=False)
]


def score(sheet: SheetArgument, as_json: JsonOption = False, lang: LangOption = None) -> None:
    """Recompute every chip of an evening from its score sheet."""
    from galoppo.formats import score as scoring
    from galoppo.formats.sheet import read_sheet

    language = chosen_language(lang)
    scored = read_or_fail(sheet, read_sheet, language)
    if as_json:
        print(json.dumps(scoring.score(scored), indent=1))
    else:
        from .score_tables import print_evening

        print_evening(scored, language)
