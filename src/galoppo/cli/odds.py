"""`galoppo odds`: each horse's chances in a score sheet's unfinished race."""

import json
from dataclasses import asdict, astuple
from typing import TYPE_CHECKING

from galoppo.locales import Language, say
from galoppo.rules import Evening, Refusal
from galoppo.rules.board import OBSTACLE_OF

from .common import JsonOption, LangOption, chosen_language
from .files import read_or_fail
from .score import SheetArgument

if TYPE_CHECKING:
    from galoppo.odds import Chances


def odds(sheet: SheetArgument, as_json: JsonOption = False, lang: LangOption = None) -> None:
    """Each horse's chances in the race that a score sheet leaves in progress.

    They assume that no more spurs are spent.
    """
    language = chosen_language(lang)
    evening = read_or_fail(sheet, _mid_race, language)
    from galoppo.odds.chances import chances

    assert evening.race
    by_horse = chances(evening.board, evening.race)
    if not as_json:
        _print_table(evening, by_horse, language)
        return
    horses = {
        name: {key: round(chance, 6) for key, chance in asdict(row).items()}
        for name, row in zip(evening.horses, by_horse, strict=True)
    }
    print(json.dumps({"horses": horses}, indent=1))


def _mid_race(data: bytes) -> Evening:
    from galoppo.formats.errors import FileFault
    from galoppo.formats.sheet import read_sheet

    sheet = read_sheet(data)
    last = ("races", len(sheet.records) - 1) if sheet.records else ()
    if sheet.evening.phase not in ("gate", "racing"):
        betting = sheet.evening.phase == "betting" and sheet.records
        raise FileFault(Refusal("odds_still_betting" if betting else "odds_no_race"), last)
    if not sheet.has_board:
        raise FileFault(Refusal("odds_no_board"), last)
    return sheet.evening


def _print_table(evening: Evening, by_horse: "tuple[Chances, ...]", language: Language) -> None:
    from .figures import console, figures_table, percent

    race = evening.race
    assert race
    headings = ("horse", "to_go", "first", "second", "third", "lamed")
    table = figures_table(*(say(f"chances.{heading}", language) for heading in headings))
    for horse in (*race.finished, *race.order, *race.lamed):
        runner = race.runners[horse]
        to_go = race.laps * evening.board.squares - runner.distance
        where = str(to_go)
        if horse not in race.order:
            where = say(f"chances.at_{runner.status}", language)
        elif obstacle := OBSTACLE_OF.get(runner.status):
            where = f"({say(f'obstacle.{obstacle.kind}.word', language)}) {to_go}"
        row = (percent(chance, language) for chance in astuple(by_horse[horse]))
        table.add_row(evening.horses[horse], where, *row)
    out = console()
    up = evening.horses[race.horse]
    out.print(say("chances.title", language, number=evening.number, n=race.laps, horse=up))
    out.print(table)
    if any(map(evening.spurs_left, evening.present)):
        out.print(say("chances.no_more_spurs", language))
