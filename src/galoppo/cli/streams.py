"""Standard output and error, on any console and through any pipe."""

import codecs
import io
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from galoppo.locales import say, system_language

PLAIN_SIGNS = str.maketrans({
    "→": "->", "─": "-", "━": "=", "·": ".", "►": ">", "│": "|", "…": "...", "×": "x",
    "’": "'", "“": '"', "”": '"', "«": '"', "»": '"', "✓": "*",
})  # fmt: skip
STAND_INS = "galoppo-stand-ins"
"""An `errors` for encoding: a letter that the console lacks loses its accent, or becomes `?`."""


def _stand_in(letter: str) -> str:
    base = PLAIN_SIGNS.get(ord(letter)) or unicodedata.normalize("NFKD", letter)[0]
    return base if base.isascii() else "?"


def _stand_ins(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


codecs.register_error(STAND_INS, _stand_ins)


def drop_output() -> None:
    """After a failed write, what is still buffered would fail again, noisily, as Python exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def tolerant_streams() -> Iterator[None]:
    """A closed pipe ends a command quietly, and a full disk with one line; both with status 1."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=STAND_INS)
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
                print(say("command.stopped", system_language(), cause=error), file=sys.stderr)
        sys.exit(1)
