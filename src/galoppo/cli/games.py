"""`galoppo games`: the saved games and their codes."""

from contextlib import closing
from datetime import datetime
from typing import Annotated

import typer

from galoppo.locales import say

from .common import DataOption, LangOption, chosen_language, refusals_fail


def games(
    count: Annotated[int, typer.Option(min=1, max=10**6, help="How many, latest first.")] = 20,
    data: DataOption = None,
    lang: LangOption = None,
) -> None:
    """List saved games."""
    from galoppo.store.database import existing
    from galoppo.store.games import latest

    language = chosen_language(lang)
    with refusals_fail(language), closing(existing(data)) as connection:
        for game in latest(connection, count):
            summary, when = game.summary, datetime.fromtimestamp(game.updated)
            state = game.fault or {"gathering": "gathering", "ended": "ended"}.get(summary.phase)
            progress = say(f"saved.{state or 'race'}", language, n=summary.number, of=summary.races)
            who = summary.night or ", ".join(summary.players)
            print(f"{game.code}  {when:%Y-%m-%d %H:%M}  {progress}  {who}")
