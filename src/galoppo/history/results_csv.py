"""An evening's standings for a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Iterator

from babel.numbers import get_decimal_symbol

from galoppo.locales import Language, conventions, say
from galoppo.table.crowd.log import restored
from galoppo.table.crowd.standings import Standings

from .races import History

_COLUMNS = ("group", "place", "name", "team", "chips", "debt", "score")
_TRUTHS = frozenset({"true", "false", "vero", "falso"})


def results_csv(history: History, language: Language) -> str:
    """With the byte order mark and the separator that Excel expects in that language."""
    text = io.StringIO()
    comma_is_decimal = get_decimal_symbol(conventions(language)) == ","
    writer = csv.writer(text, delimiter=";" if comma_is_decimal else ",")
    writer.writerow(say(f"csv.{column}", language) for column in _COLUMNS)
    for group, place, name, team, *figures in _rows(history):
        writer.writerow([say(f"csv.{group}", language), place, _text(name), _text(team), *figures])
    return "\N{BYTE ORDER MARK}" + text.getvalue()


def _text(name: str) -> str:
    """An apostrophe stops a spreadsheet from reading a formula, a number or a date."""
    plain = not name or unicodedata.category(name[0]) in ("Lu", "Ll", "Lt", "Lo", "So")
    return name if plain and name.casefold() not in _TRUTHS else f"'{name}"


def _rows(history: History) -> Iterator[tuple[str, int, str, str, int | None, int | None, int]]:
    ledger, night = history.evening.ledger, history.state.setup.night
    for place, seat in sorted(zip(ledger.places, range(len(ledger.chips)), strict=True)):
        name, worth = history.evening.players[seat].name, ledger.worth[seat]
        yield "player", place, name, "", ledger.chips[seat], ledger.debts[seat], worth
    crowd, teams = restored(history.steps, history.crowd), night.teams if night else ()
    standings = Standings(crowd, len(teams))
    for line in sorted(
        (standings.line(crowd, it) for it in crowd.listed()), key=lambda it: it.place
    ):
        debt, team = crowd.stand.purses[line.guest].ledger.debts[0], line.team
        named = "" if team is None else teams[team]
        yield "guest", line.place, line.name, named, line.worth + debt, debt, line.worth
    for row in standings.teams.values():
        yield "team", row.place, teams[row.team], "", None, None, row.score
