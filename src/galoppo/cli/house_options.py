"""The board and house rules as command-line options."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import wraps
from os.path import isfile, lexists
from pathlib import Path
from typing import Annotated, Any

import typer

from galoppo.formats.layout import COURSES, Course
from galoppo.locales import Language, say
from galoppo.rules import HouseRules, Refusal
from galoppo.rules.house import PRESETS, SPECS, Spec

from .files import read_or_fail

BOARD_HELP = f"A board file, or one of: {', '.join(COURSES)}."

Command = Callable[..., None]


class Preset(StrEnum):
    classic = "classic"
    family = "family"
    palio = "palio"


@dataclass(frozen=True, slots=True)
class HouseFlags:
    """The flags that were given. The terminal game may also ask for `preset` and `races`."""

    preset: Preset | None = None
    races: int | None = None
    others: tuple[tuple[str, int | str], ...] = ()

    def rules(self) -> HouseRules:
        """Return the preset's rules, as changed by the other flags."""
        given = dict(self.others, races=self.races)
        changes = {
            spec.key: _value(spec, written)
            for spec in SPECS
            if (written := given.get(spec.key)) is not None
        }
        try:
            return replace(PRESETS[self.preset or Preset.classic], **changes)
        except Refusal as refusal:
            raise Refusal(refusal.code, **refusal.params, by_key=True) from None


def _value(spec: Spec, written: int | str) -> Any:
    if spec.kind != "per_place":
        return (written or None) if spec.may_be_off else written
    try:
        return tuple(map(int, str(written).split(",")))
    except ValueError:
        raise Refusal("payouts_three", key=spec.key) from None


def _flag(name: str, kind: Any, **option: Any) -> inspect.Parameter:
    annotation = Annotated[kind | None, typer.Option(show_default=False, **option)]
    return inspect.Parameter(
        name, inspect.Parameter.POSITIONAL_OR_KEYWORD, default=None, annotation=annotation
    )


def _flags() -> Iterator[inspect.Parameter]:
    about_presets = "The rules to start from; classic by default."
    yield _flag("preset", Preset, case_sensitive=False, help=about_presets)
    for spec in SPECS:
        if spec.help:
            metavar = {"number": "N", "per_place": "A,B,C", "choice": "|".join(spec.choices)}
            kind = int if spec.kind == "number" else str
            yield _flag(spec.key, kind, metavar=metavar[spec.kind], help=spec.help)


def with_house_flags(*only: str) -> Callable[[Command], Command]:
    """Show typer a command's `house` parameter as a flag for each rule, or for `only` some."""
    flags = [flag for flag in _flags() if not only or flag.name in only]

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**given: Any) -> None:
            preset, races = given.pop("preset", None), given.pop("races", None)
            values = [(spec.key, given.pop(spec.key, None)) for spec in SPECS]
            others = tuple((key, value) for key, value in values if value is not None)
            command(house=HouseFlags(preset, races, others), **given)

        own = inspect.signature(command).parameters.values()
        shown = [each for one in own for each in (flags if one.name == "house" else [one])]
        run.__dict__["__signature__"] = inspect.Signature(shown)
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in shown}
        return run

    return decorate


def find_course(written: str, language: Language) -> Course:
    """Read the board file of this name or, if there is none, return the built-in board."""
    from galoppo.formats.board_file import read_board
    from galoppo.formats.errors import clipped, printable

    if written.lower() in COURSES and not isfile(written):  # noqa: PTH113 (never raises)
        return COURSES[written.lower()]
    if written.isalpha() and not lexists(written):
        raise Refusal(
            "board_not_built_in", name=printable(clipped(written)), known=", ".join(COURSES)
        )
    return read_or_fail(Path(written), read_board, language)


def house_lines(house: HouseRules, language: Language, *, schedina: bool) -> list[str]:
    """Describe each optional rule that is on, and each choice that is not the usual one."""
    lines = []
    for spec in SPECS:
        if spec.key.startswith("schedina") and not schedina:
            continue
        value = getattr(house, spec.key)
        if (spec.may_be_off or spec.needs) and value and spec.applies(house):
            lines.append(say(f"house.{spec.key}.line", language, n=value))
        elif spec.kind == "choice" and value != spec.default:
            lines.append(say(f"house.{spec.key}.{value}.line", language))
    return lines
