"""Standard output and error, on any console and through any pipe."""

import codecs
import io
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from galoppo.locales import say, system_language

ASCII_SIGNS = str.maketrans({
    "→": "->", "─": "-", "━": "=", "·": ".", "►": ">", "│": "|", "…": "...", "×": "x",
    "’": "'", "“": '"', "”": '"', "«": '"', "»": '"', "✓": "*",
})  # fmt: skip


def _nearest_ascii(error: UnicodeError) -> tuple[str, int]:
    """Replace characters that the console lacks with the nearest ASCII ones, or with "?"."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end].translate(ASCII_SIGNS)
    parts = unicodedata.normalize("NFKD", lacking)
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    return bare.encode("ascii", "replace").decode(), error.end


def _stopped(error: OSError) -> str:
    from galoppo.store.disk import is_full

    language = system_language()
    cause = say("command.disk_full", language) if is_full(error) else error
    return say("command.stopped", language, cause=cause)


def drop_output() -> None:
    """Discard further output, so that a failed write does not fail again as Python exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def tolerant_streams() -> Iterator[None]:
    """Exit with status 1 on a write error: silently for a closed pipe, else with one line."""
    codecs.register_error("nearest_ascii", _nearest_ascii)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest_ascii")
    try:
        try:
            yield
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except OSError as error:
        with suppress(OSError):
            drop_output()
            if not isinstance(error, BrokenPipeError):
                print(_stopped(error), file=sys.stderr)
        sys.exit(1)
