"""`galoppo club`: the clubs in a data folder."""

from contextlib import closing

from .common import DataOption, JsonOption, LangOption, chosen_language, refusals_fail


def club(
    as_json: JsonOption = False,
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
