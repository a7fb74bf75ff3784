"""Options and error handling that the subcommands share."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from galoppo.locales import LANGUAGES, Language, explain, system_language
from galoppo.rules import Refusal

if TYPE_CHECKING:
    Lang = StrEnum
else:
    Lang = StrEnum("Lang", {code: code for code in LANGUAGES})

LangOption = Annotated[
    Lang | None,
    typer.Option("--lang", envvar="GALOPPO_LANG", help="Language; by default the system's."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON for programs.")]
DataOption = Annotated[
    Path | None,
    typer.Option(
        "--data", envvar="GALOPPO_DATA", help="Folder of saved games; by default the user's own."
    ),
]
PublicUrlOption = Annotated[
    str | None,
    typer.Option(
        envvar="GALOPPO_PUBLIC_URL", help="The address of a public server, behind its proxy."
    ),
]


def chosen_language(option: Lang | None) -> Language:
    return option.value if option else system_language()


def fail(message: str) -> NoReturn:
    """Report bad input with one message on standard error, and exit with status 2."""
    print(message, file=sys.stderr)
    raise typer.Exit(2)


@contextmanager
def refusals_fail(language: Language) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        fail(explain(refusal, language))
