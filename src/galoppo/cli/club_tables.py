"""Clubs as tables in the terminal."""

from collections.abc import Iterable, Iterator, Sequence

from rich.table import Table
from rich.text import Text

from galoppo.club.members import Club
from galoppo.club.shapes import ClubFigures
from galoppo.locales import Language, say

from .figures import console, figures_table


def print_clubs(clubs: Sequence[tuple[Club, ClubFigures]], language: Language) -> None:
    out = console()
    if not clubs:
        out.print(say("club_report.none", language))
    for club, found in clubs:
        out.print(Text(f"{club.name} ({club.id})", style="bold"))
        for table in _tables(club, found, language):
            if table.row_count:
                out.print(table)


def _tables(club: Club, found: ClubFigures, language: Language) -> Iterator[Table]:
    def table(headings: str, rows: Iterable[Sequence[object]], n: int = 0) -> Table:
        made = figures_table(*(say(f"club_report.{it}", language, n=n) for it in headings.split()))
        for row in rows:
            made.add_row(*map(str, row))
        return made

    names = {id_: profile.name for id_, profile in club.profiles.items()}
    people = ((it.name, it.evenings, it.wins, len(it.badges)) for it in found.profiles)
    yield table("people evenings wins badges", people)
    for season in found.seasons:
        rows = ((f"{r.place}. {names[r.profile]}", r.points, r.evenings) for r in season.table)
        yield table("season points evenings", rows, season.number)
    bests = {record.name: record for record in reversed(found.records)}
    records = (
        (say(f"club.record.{it.name}", language), names[it.profile], it.figure, it.table)
        for it in reversed(bests.values())
    )
    yield table("records holder figure game", records)
    horses = ((it.name, it.starts, it.wins, it.falls, it.form) for it in found.stable if it.starts)
    yield table("stable starts wins falls form", horses)
