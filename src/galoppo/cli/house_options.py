"""The board and house rules as command-line options."""

import inspect
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import wraps
from os.path import isfile, lexists
from pathlib import Path
from typing import Annotated, Any

import typer

from galoppo.formats.layout import COURSES, Course
from galoppo.locales import Language
from galoppo.rules import HouseRules, Refusal
from galoppo.rules.house import MAY_BE_OFF, PRESETS

from .files import read_or_fail

BOARD_HELP = f"A board file, or one of: {', '.join(COURSES)}."

Command = Callable[..., None]


class Preset(StrEnum):
    classic = "classic"
    family = "family"


def _number(help_: str) -> Any:
    return typer.Option(help=help_, metavar="N", show_default=False)


@dataclass(frozen=True, slots=True)
class HouseFlags:
    """`None` is a flag that was not given."""

    preset: Annotated[
        Preset | None,
        typer.Option(case_sensitive=False, help="The rules to start from; classic by default."),
    ] = None
    races: Annotated[int | None, _number("Races in an evening.")] = None
    starting_money: Annotated[int | None, _number("Chips that each player starts with.")] = None
    schedina_price: Annotated[int | None, _number("What a schedina costs.")] = None
    payouts: Annotated[
        str | None, typer.Option(metavar="A,B,C", help="What first, second and third pay: 4,3,2.")
    ] = None
    max_stake: Annotated[int | None, _number("Most that a player bets on a race; 0 for any.")] = (
        None
    )
    max_horses_backed: Annotated[
        int | None, _number("Most horses that a player backs; 0 for any.")
    ] = None
    loan: Annotated[int | None, _number("The bank tops a poorer player up to this; 0 for off.")] = (
        None
    )
    schedina_min_points: Annotated[
        int | None, _number("Fewest points that win the schedine's pool.")
    ] = None

    def rules(self) -> HouseRules:
        """The preset, changed by the other flags."""
        changes: dict[str, Any] = {
            key: (value or None) if key in MAY_BE_OFF else value
            for key, value in asdict(self).items()
            if value is not None and key != "preset"
        }
        if self.payouts is not None:
            try:
                changes["payouts"] = tuple(map(int, self.payouts.split(",")))
            except ValueError:
                raise Refusal("payouts_three", key="payouts") from None
        return replace(PRESETS[self.preset or Preset.classic], **changes)


def with_house_flags(*only: str) -> Callable[[Command], Command]:
    """Show typer a command's `house` parameter as the fields of `HouseFlags`, or as `only` some."""
    fields = inspect.signature(HouseFlags).parameters
    flags = [fields[name] for name in only or fields]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            house = HouseFlags(**{flag.name: given.pop(flag.name) for flag in flags})
            command(house=house, **given)

        own = inspect.signature(command).parameters.values()
        shown = [each for one in own for each in (flags if one.name == "house" else [one])]
        run.__dict__["__signature__"] = inspect.Signature(shown)
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in shown}
        return run

    return decorate


def find_course(written: str, spoken: Language) -> Course:
    """A file of that name comes before a built-in board."""
    from galoppo.formats.board_file import read_board
    from galoppo.formats.errors import clipped, printable

    if written.lower() in COURSES and not isfile(written):  # noqa: PTH113 (never raises)
        return COURSES[written.lower()]
    if written.isalpha() and not lexists(written):
        raise Refusal(
            "board_not_built_in", name=printable(clipped(written)), known=", ".join(COURSES)
        )
    return read_or_fail(Path(written), read_board, spoken)
