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
    """For what a console lacks: a plain sign or space, a letter without its accent, or else ?."""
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
    """After a failed write, what is still buffered would fail again, noisily, as Python exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def tolerant_streams() -> Iterator[None]:
    """A closed pipe ends a command quietly, and a full disk with one line; both with status 1."""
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
