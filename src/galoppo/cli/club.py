"""`galoppo club`: the clubs in a data folder."""

from contextlib import closing
from pathlib import Path
from random import SystemRandom
from typing import Annotated

import typer

from .common import DataOption, JsonOption, LangOption, chosen_language, refusals_fail

_CARD_LETTERS = 20  # The app recognises a card's code by this length.


def _make_card(data: Path | None, named: str) -> str:
    """Store a new card for the club with this id or this game, and return the card's code."""
    from galoppo.club.members import OWNER
    from galoppo.store import club_cards, clubs
    from galoppo.store.database import existing
    from galoppo.store.writer import commit
    from galoppo.table.game.opening import new_code
    from galoppo.table.game.state import hashed

    key = new_code(SystemRandom(), _CARD_LETTERS)
    with closing(existing(data)) as connection:
        entered = clubs.entry_of(connection, named.upper())
        found = clubs.load(connection, entered.club if entered else named)
        commit(connection, club_cards.adding(club_cards.Card(hashed(key), found.id, OWNER, None)))
    return key


def club(
    as_json: JsonOption = False,
    card: Annotated[
        str | None,
        typer.Option(
            metavar="CLUB",
            help="Print a new card's code for a club, given its id or one of its games' codes.",
        ),
    ] = None,
    data: DataOption = None,
    lang: LangOption = None,
) -> None:
    """Print the club: its people, season, records and stable."""
    from pydantic_core import to_json

    from galoppo.club.figures import figures
    from galoppo.store import clubs
    from galoppo.store.database import existing

    from .club_tables import print_clubs

    language = chosen_language(lang)
    if card is not None:
        with refusals_fail(language):
            print(_make_card(data, card))
        return
    with refusals_fail(language), closing(existing(data)) as connection:
        every = [clubs.load(connection, id_) for id_ in clubs.every_id(connection)]
        found = [
            (it, figures(it, clubs.games_of(connection, it.id)[0])) for it in every if it.founded
        ]
    if as_json:
        profiles = [member for _, tables in found for member in tables.profiles]
        each = [{"id": it.id, "name": it.name, "figures": tables} for it, tables in found]
        print(to_json({"profiles": profiles, "clubs": each}, indent=2, ensure_ascii=True).decode())
    else:
        print_clubs(found, language)
