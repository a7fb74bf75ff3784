"""Commands for whoever runs a server: `galoppo owner`, `galoppo remove` and `galoppo restore`."""

import re
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from galoppo.locales import say

from .common import DataOption, LangOption, PublicUrlOption, chosen_language, refusals_fail


def owner(
    data: DataOption = None, public_url: PublicUrlOption = None, lang: LangOption = None
) -> None:
    """Show the owner's link, and the token for /metrics."""
    from galoppo.server.addresses import USUAL_PORT, public_address, url
    from galoppo.server.config import metrics_token, owner_key
    from galoppo.store.database import data_folder, existing

    language = chosen_language(lang)
    with refusals_fail(language):
        address = public_address(public_url) if public_url else url("localhost", USUAL_PORT)
        existing(data).close()
        key = owner_key(data_folder(data))
    print(say("owner.link", language, link=f"{address}#owner={key}"))
    print(say("owner.token", language, token=metrics_token(key)))


def remove(
    table: Annotated[str, typer.Argument(help="The table's code or link.")],
    photo: Annotated[
        bool, typer.Option("--photo", help="Remove its photo instead, wherever that is used.")
    ] = False,
    data: DataOption = None,
    lang: LangOption = None,
) -> None:
    """Remove a table or its photo, even while the server runs."""
    from galoppo.store.database import existing
    from galoppo.store.removal import remove_photo, remove_table

    language, code = chosen_language(lang), _code_in(table)
    with refusals_fail(language), closing(existing(data)) as connection:
        (remove_photo if photo else remove_table)(connection, code)
    print(say("remove.photo" if photo else "remove.table", language, code=code))


def _code_in(text: str) -> str:
    """Find the table's code in a link, or in a code that was typed with spaces or hyphens."""
    link = re.search(r"#/\w+/([A-Za-z]+)", text)
    return re.sub(r"[\s-]", "", link[1] if link else text).upper()


def restore(
    backup: Annotated[Path, typer.Argument(help="A backup's folder, or its file.")],
    data: DataOption = None,
    lang: LangOption = None,
) -> None:
    """Replace all saved games with a backup's. Stop the server first."""
    from galoppo.store import daily_backups
    from galoppo.store.database import data_folder

    language = chosen_language(lang)
    with refusals_fail(language):
        aside = daily_backups.restore(data_folder(data), backup)
    print(say("restore.restored", language, path=backup))
    if aside:
        print(say("restore.replaced", language, path=aside))
