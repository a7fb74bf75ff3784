"""`galoppo backup`: a consistent copy of the data, even while the server runs."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from galoppo.locales import say

from .common import DataOption, LangOption, chosen_language, refusals_fail


def backup(
    folder: Annotated[Path, typer.Argument(help="A new folder; it will work as --data.")],
    data: DataOption = None,
    lang: LangOption = None,
) -> None:
    """Copy all saved games and boards into a folder."""
    from galoppo.store.database import copy_to, existing

    language = chosen_language(lang)
    with refusals_fail(language), closing(existing(data)) as connection:
        print(say("backup.done", language, path=copy_to(connection, folder)))
