"""A failed request, as the app is told of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from galoppo.formats.errors import FileFault
from galoppo.locales import LANGUAGES, Language, explain
from galoppo.rules import Refusal


@dataclass(frozen=True, slots=True)
class Failure:
    code: str
    params: Mapping[str, str | int]
    message: dict[Language, str]


def failure(error: Refusal | FileFault, file_name: str = "") -> Failure:
    """`file_name` is what the user calls the upload that a `FileFault` is about."""
    if isinstance(error, FileFault):
        message = {language: error.message(file_name[:100], language) for language in LANGUAGES}
        return Failure(error.cause.code, error.cause.params, message)
    message = {language: explain(error, language) for language in LANGUAGES}
    return Failure(error.code, error.params, message)
