"""An evening's standings, as a workbook for people and as CSV for programs."""

import csv
import io
from collections.abc import Iterator

from galoppo.locales import Language, say
from galoppo.table.game.guest_log import restored
from galoppo.table.guests.standings import Standings

from .races import History

_WIDTHS = {"group": 12, "place": 9, "name": 32, "team": 24, "chips": 11, "debt": 11, "score": 13}


def results_csv(history: History, language: Language) -> str:
    """Every name is written exactly as it is, so a spreadsheet may misread some."""
    text = io.StringIO()
    csv.writer(text).writerows(_table(history, language))
    return "\N{BYTE ORDER MARK}" + text.getvalue()


def results_xlsx(history: History, language: Language) -> bytes:
    """Names are text cells, which no spreadsheet takes for a formula, a number or a date."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet, text = book.add_worksheet(), book.add_format({"num_format": "@"})
        for y, row in enumerate(_table(history, language)):
            for x, cell in enumerate(row):
                if isinstance(cell, int):
                    sheet.write_number(y, x, cell)
                elif cell:
                    sheet.write_string(y, x, cell, text if y else book.add_format({"bold": True}))
        for x, width in enumerate(_WIDTHS.values()):
            sheet.set_column(x, x, width)
        sheet.freeze_panes(1, 0)
    return file.getvalue()


def _table(history: History, language: Language) -> Iterator[list[str | int | None]]:
    yield [say(f"csv.{column}", language) for column in _WIDTHS]
    for row in _rows(history):
        yield [say(f"csv.{row[0]}", language), *row[1:]]


def _rows(history: History) -> Iterator[tuple[str, int, str, str, int | None, int | None, int]]:
    ledger, night = history.evening.ledger, history.state.setup.night
    for place, seat in sorted(zip(ledger.places, range(len(ledger.chips)), strict=True)):
        name, worth = history.evening.players[seat].name, ledger.worth[seat]
        yield "player", place, name, "", ledger.chips[seat], ledger.debts[seat], worth
    guests, teams = restored(history.steps, history.guest_rows), night.teams if night else ()
    standings = Standings(guests, len(teams))
    lines = (standings.line(guests, guest) for guest in standings.worth)
    for line in sorted(lines, key=lambda it: it.place):
        debt, team = guests.grandstand.purses[line.guest].ledger.debts[0], line.team
        named = "" if team is None else teams[team]
        name = guests.grandstand.name(line.guest)
        yield "guest", line.place, name, named, line.worth + debt, debt, line.worth
    for row in standings.teams.values():
        yield "team", row.place, teams[row.team], "", None, None, row.score
