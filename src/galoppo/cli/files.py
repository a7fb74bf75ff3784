"""Reading the file that a command was given."""

import os.path
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from galoppo.locales import Language
from galoppo.rules import Refusal

from .common import fail

T = TypeVar("T")


def read_or_fail(path: Path, reader: Callable[[bytes], T], language: Language) -> T:
    """Return what `reader` makes of the file, or print its fault and exit with status 2."""
    from galoppo.formats.document import MOST_BYTES, require_small
    from galoppo.formats.errors import FileFault

    try:
        try:
            require_small(path.stat().st_size)
            with path.open("rb") as file:
                data = file.read(MOST_BYTES + 1)  # A pipe has no size to check beforehand.
        except OSError as error:
            raise FileFault(_unreadable(path, error)) from None
        return reader(data)
    except FileFault as fault:
        fail(fault.message(str(path), language))


def _unreadable(path: Path, error: OSError) -> Refusal:
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return Refusal("file_not_found")
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir can raise the same error again)
        return Refusal("file_is_folder")
    return Refusal("file_unreadable", reason=error.strerror or type(error).__name__)
