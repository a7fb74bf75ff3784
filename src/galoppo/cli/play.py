"""`galoppo play`: the whole game in a terminal."""

from enum import StrEnum
from typing import Annotated, Any

import typer

from galoppo.rules import Refusal

from . import house_options as options
from .common import DataOption, LangOption, chosen_language, refusals_fail


class DiceKind(StrEnum):
    digital = "digital"
    real = "real"
    results = "results"


class Speed(StrEnum):
    slow = "slow"
    normal = "normal"
    fast = "fast"
    instant = "instant"


def _option(name: str, metavar: str | None, help_: str) -> Any:
    return typer.Option(name, metavar=metavar, help=help_, show_default=False)


_BOT_HELP = "Seat a bot: careful, reckless, superstitious or shrewd, or NAME:CHARACTER. Repeatable."
_HORSES_HELP = "How many horses, or their names between commas."


@options.with_house_flags()
def play(
    code: Annotated[
        str | None,
        typer.Argument(help="With --resume: the game; by default the latest unfinished."),
    ] = None,
    resume: Annotated[bool, _option("--resume", None, "Go on with a saved game.")] = False,
    player: Annotated[
        list[str] | None, _option("--player", "NAME", "Seat a person. Repeatable.")
    ] = None,
    bot: Annotated[list[str] | None, _option("--bot", "CHARACTER", _BOT_HELP)] = None,
    bots: Annotated[int | None, _option("--bots", "N", "Seat bots of mixed characters.")] = None,
    horses: Annotated[str | None, _option("--horses", "N|NAMES", _HORSES_HELP)] = None,
    board: Annotated[str | None, _option("--board", "NAME", options.BOARD_HELP)] = None,
    fee: Annotated[int | None, _option("--fee", "N", "Open a Torneo with this fee.")] = None,
    schedina: Annotated[
        bool | None, _option("--schedina/--no-schedina", None, "Schedine are sold by default.")
    ] = None,
    dice: Annotated[
        DiceKind | None, _option("--dice", None, "Or type in real dice, or only the results.")
    ] = None,
    house: options.HouseFlags = options.HouseFlags(),
    seed: Annotated[int | None, _option("--seed", "N", "Repeats the dice and the bots.")] = None,
    speed: Annotated[Speed | None, _option("--speed", None, "Pauses between rolls.")] = None,
    data: DataOption = None,
    lang: LangOption = None,
) -> None:
    """Play in this terminal. Without players or bots, asks who plays and how."""
    from galoppo.table.game.opening import NewSeat

    from .terminal import reading, setup
    from .terminal.run import run

    language = chosen_language(lang)
    with refusals_fail(language):
        if code is not None and not resume:
            raise Refusal("play_code_alone", word=reading.quoted(code))
        machines = [*(bot or ()), *([] if bots is None else [str(bots)])]
        plan = setup.Plan(
            seats=tuple(setup.with_bots(list(map(NewSeat, player or ())), machines, language)),
            horses=None if horses is None else setup.field_of(horses),
            course=None if board is None else options.find_course(board, language),
            flags=house,
            fee=fee,
            schedina=schedina,
            dice=(dice or DiceKind.digital).value,
        )
        if resume and (dice or plan != setup.Plan()):
            raise Refusal("play_resume_as_it_is")
        status = run((code or "") if resume else plan.checked(), data, seed, speed, language)
    raise typer.Exit(status)
