"""The board and house rules as command-line options."""

from dataclasses import replace
from enum import StrEnum
from os.path import isfile, lexists
from pathlib import Path
from typing import Annotated, Any

import typer

from galoppo.locales import Language
from galoppo.rules import BOARDS, Board, HouseRules, Refusal
from galoppo.rules.house import PRESETS

from .files import read_or_fail

BOARD_HELP = f"A board file, or one of: {', '.join(BOARDS)}."
_ZERO_IS_OFF = ("max_stake", "max_horses_backed", "loan", "schedina_min_points")


class Preset(StrEnum):
    classic = "classic"
    family = "family"


def _number(help_: str) -> Any:
    return typer.Option(help=help_, metavar="N", show_default=False)


PresetOption = Annotated[
    Preset, typer.Option(case_sensitive=False, help="The house rules that other options change.")
]
PayoutsOption = Annotated[
    str | None, typer.Option(metavar="A,B,C", help="What first, second and third pay: 4,3,2.")
]
MaxStakeOption = Annotated[int | None, _number("Most that a player bets on a race; 0 for any.")]
MaxBackedOption = Annotated[int | None, _number("Most horses that a player backs; 0 for any.")]
MoneyOption = Annotated[int | None, _number("Chips that each player starts with.")]
RacesOption = Annotated[int | None, _number("Races in an evening.")]
PriceOption = Annotated[int | None, _number("What a schedina costs.")]
LoanOption = Annotated[int | None, _number("The bank tops a poorer player up to this; 0 for off.")]
MinPointsOption = Annotated[int | None, _number("Fewest points that win the schedine's pool.")]


def house_rules(preset: Preset, payouts: str | None, **numbers: int | None) -> HouseRules:
    """The preset, with the options that were given."""
    changes: dict[str, Any] = {
        key: (value or None) if key in _ZERO_IS_OFF else value
        for key, value in numbers.items()
        if value is not None
    }
    if payouts is not None:
        try:
            changes["payouts"] = tuple(map(int, payouts.split(",")))
        except ValueError:
            raise Refusal("payouts_three", key="payouts") from None
    return replace(PRESETS[preset], **changes)


def find_board(written: str, spoken: Language) -> Board:
    """A file of that name comes before a built-in board."""
    from galoppo.formats.board_file import read_board
    from galoppo.formats.errors import clipped, printable

    if written.lower() in BOARDS and not isfile(written):  # noqa: PTH113 (never raises)
        return BOARDS[written.lower()]
    if written.isalpha() and not lexists(written):
        raise Refusal(
            "board_not_built_in", name=printable(clipped(written)), known=", ".join(BOARDS)
        )
    return read_or_fail(Path(written), read_board, spoken).board
