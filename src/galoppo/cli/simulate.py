"""`galoppo simulate`: many whole evenings between bots."""

from typing import TYPE_CHECKING, Annotated

import typer

from galoppo.locales import Language, explain, say
from galoppo.rules import Refusal
from galoppo.rules.entries import highest_fee
from galoppo.rules.evening import MOST_HORSES, require_field, usual_field
from galoppo.rules.refusal import require_whole

from . import house_options as options
from .common import JsonOption, LangOption, chosen_language, fail, refusals_fail

if TYPE_CHECKING:
    from galoppo.bots.evening import Lineup
    from galoppo.bots.tally import Summary

MOST_EVENINGS = 1_000_000
USUAL_FEE = 10

BotsArgument = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="BOT",
        help="One a seat: careful, reckless, superstitious, shrewd, or your own as "
        "file.py:Class or module:Class. By default, one of each of the four.",
        show_default=False,
    ),
]
EveningsOption = Annotated[int, typer.Option(metavar="N", help="Evenings to play.")]
SeedOption = Annotated[
    int | None, typer.Option(metavar="N", help="Repeats a run; by default a new one is drawn.")
]
JobsOption = Annotated[
    int | None, typer.Option(metavar="N", help="Processes to use; by default one a core.")
]
HorsesOption = Annotated[
    int | None, typer.Option(metavar="N", help="By default one more than seats, and at least 4.")
]
FeeOption = Annotated[
    int | None,
    typer.Option(metavar="N", help=f"The Torneo's fee, {USUAL_FEE} by default; 0 for no Torneo."),
]


@options.with_house_flags()
def simulate(
    bots: BotsArgument = None,
    evenings: EveningsOption = 1000,
    seed: SeedOption = None,
    jobs: JobsOption = None,
    board: Annotated[str, typer.Option(metavar="NAME", help=options.BOARD_HELP)] = "ippodromo",
    horses: HorsesOption = None,
    fee: FeeOption = None,
    schedina: Annotated[bool, typer.Option(help="Whether the bank sells schedine.")] = True,
    house: options.HouseFlags = options.HouseFlags(),
    as_json: JsonOption = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV for spreadsheets.")] = False,
    lang: LangOption = None,
) -> None:
    """Play many evenings between bots, and report each strategy's share of wins."""
    from secrets import randbelow

    from galoppo.bots import CHARACTERS
    from galoppo.bots.evening import Lineup
    from galoppo.bots.simulation import MOST_JOBS

    from . import simulate_output as output

    language = chosen_language(lang)
    with refusals_fail(language):
        if as_json and as_csv:
            raise Refusal("one_format")
        require_whole(evenings, 1, MOST_EVENINGS, "house_rule_range", key="--evenings")
        if jobs is not None:
            require_whole(jobs, 1, MOST_JOBS, "house_rule_range", key="--jobs")
        rules = house.rules()
        seats = tuple(bots or CHARACTERS)
        horses = min(MOST_HORSES, usual_field(len(seats))) if horses is None else horses
        require_field(horses)
        fee = min(USUAL_FEE, highest_fee(rules)) if fee is None else fee
        setup = Lineup(
            seats, options.find_course(board, language).board, horses, rules, fee, schedina
        )
    seed = randbelow(1_000_000) if seed is None else seed
    summary = _run(setup, evenings, seed, jobs, language)
    if as_json:
        output.print_json(setup, seed, summary)
    elif as_csv:
        output.print_csv(seed, summary)
    else:
        output.print_table(setup, seed, summary, language)


def _run(
    setup: "Lineup", evenings: int, seed: int, jobs: int | None, language: Language
) -> "Summary":
    from rich.progress import MofNCompleteColumn, Progress

    from galoppo.bots import simulation
    from galoppo.formats.errors import printable

    from .figures import console

    errors = console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    bar = Progress(*columns, console=errors, transient=True, disable=not errors.is_terminal)
    task = bar.add_task(say("simulate.playing", language), total=evenings)
    try:
        with bar:
            summary = simulation.simulate(
                setup, evenings, seed, jobs, lambda done: bar.update(task, completed=done)
            )
    except Refusal as refusal:
        fail(printable(explain(refusal, language)))
    except simulation.BadEvening as bad:
        if isinstance(bad.cause, Refusal):
            cause = explain(bad.cause, language)
        else:
            rule = explain(bad.cause.refusal, language)
            cause = say("simulate.illegal", language, bot=bad.cause.bot, rule=rule)
        fail(
            printable(say("simulate.stopped", language, number=bad.number, seed=seed, cause=cause))
        )
    return summary
