"""`galoppo board report`: the lab's figures for a board, a field and house rules."""

import json
from collections.abc import Callable, Iterator
from dataclasses import asdict
from math import ceil
from typing import TYPE_CHECKING, Annotated

import typer

from galoppo.locales import Language, say
from galoppo.rules import Board

from . import house_options as options
from .common import JsonOption, LangOption, chosen_language, refusals_fail
from .obstacles import legend, letter

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

    from galoppo.odds import LabReport, LapReport

# These colours go from white through yellow to red.
_RAMP = (231, 230, 229, 228, 221, 215, 209, 203, 196)
# The levels go from never to most often. Their digits show the map even without colour.
_HEAT = (
    (".", ""),
    *((str(level), f"black on color({colour})") for level, colour in enumerate(_RAMP, 1)),
)
_DECADE = 10


@options.with_house_flags(
    "preset", "payouts", "max_stake", "max_horses_backed", "finale", "spurs", "tickets"
)
def report(
    board: Annotated[str, typer.Argument(metavar="BOARD", help=options.BOARD_HELP)],
    horses: Annotated[int, typer.Option(metavar="N", help="Horses in each race.")] = 7,
    house: options.HouseFlags = options.HouseFlags(),
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """What races on a board are like: falls, length, what bets return, where horses land."""
    from galoppo.odds import lab

    language = chosen_language(lang)
    with refusals_fail(language):
        track, rules = options.find_course(board, language).board, house.rules()
        found = lab.report(track, horses, rules)
    texts = [say(warning.key, language, **warning.params) for warning in found.warnings]
    if not as_json:
        _print_report(track, horses, found, texts, language)
        if rules.spurs:
            print(say("lab.no_spurs", language))
        return
    warnings = [asdict(w) | {"text": text} for w, text in zip(found.warnings, texts, strict=True)]
    given = {"board": asdict(track), "horses": horses, "rules": asdict(rules)}
    print(json.dumps(given | asdict(found) | {"warnings": warnings}))


def _print_report(
    board: Board, horses: int, found: "LabReport", warnings: list[str], language: Language
) -> None:
    from .figures import console, decimal, figures_table, percent

    out = console()
    name = board.name or say("report.unnamed", language)
    out.print(say("report.title", language, name=name, squares=board.squares, horses=horses))
    table = figures_table("", *(say("lab.laps", language, n=lap.laps) for lap in found.laps))
    rows: dict[str, Callable[[LapReport], str]] = {
        "lamed": lambda lap: percent(lap.lamed, language),
        "podium_unfilled": lambda lap: percent(lap.podium_unfilled, language),
        "rolls": lambda lap: decimal(lap.rolls, 0, language),
        "minutes": lambda lap: decimal(lap.minutes, 1, language),
        "chip_return": lambda lap: decimal(lap.chip_return, 3, language),
    }
    if found.laps[0].finale_return is not None:
        rows["finale_return"] = lambda lap: decimal(lap.finale_return or 0, 3, language)
    for key, show in rows.items():
        table.add_row(say(f"lab.{key}", language), *map(show, found.laps))
    out.print(table)
    _print_heat_map(out, board, found, language)
    for warning in warnings:
        out.print(f"! {warning}")
    if not warnings:
        out.print(say("lab.no_warnings", language))


def _print_heat_map(out: "Console", board: Board, found: "LabReport", language: Language) -> None:
    out.print(say("lab.landings", language), style="bold")
    out.print(say("report.legend", language, obstacles=legend(language)), end="\n\n")
    labels = [say("report.square", language), say("report.obstacle", language)]
    labels += [say("lab.laps", language, n=lap.laps) for lap in found.laps]
    margin = max(map(len, labels)) + 1
    across = _DECADE * max(1, (out.width - margin) // (_DECADE + 1))
    for first in range(0, board.squares, across):
        squares = range(first, min(first + across, board.squares))
        for label, strip in zip(labels, _strips(board, found, squares, language), strict=True):
            strip.rstrip()
            out.print(label.ljust(margin), strip, sep="", soft_wrap=True)
        out.print()


def _strips(
    board: Board, found: "LabReport", squares: range, language: Language
) -> "Iterator[Text]":
    """Yield a ruler, the obstacles, and a strip of the heat map for each length of race."""
    from rich.text import Text

    def strip(cell: Callable[[int], tuple[str, str]]) -> Text:
        text = Text()
        for square in squares:
            text.append(*cell(square))
            text.append(" " if square % _DECADE == _DECADE - 1 else "")
        return text

    def obstacle(square: int) -> tuple[str, str]:
        found = board.obstacle_on(square)
        return letter(found, language) if found else " ", "bold"

    yield Text(" ".join(str(tens).ljust(_DECADE) for tens in squares[::_DECADE]))
    yield strip(obstacle)
    for lap in found.laps:
        most = max(lap.landings) or 1
        heat = [ceil(len(_RAMP) * (landed / most)) for landed in lap.landings]
        yield strip([_HEAT[level] for level in heat].__getitem__)
