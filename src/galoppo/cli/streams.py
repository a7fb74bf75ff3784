"""Standard output and error, on any console and through any pipe."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from galoppo.locales import say, system_language


def drop_output() -> None:
    """After a failed write, what is still buffered would fail again, noisily, as Python exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


@contextmanager
def tolerant_streams() -> Iterator[None]:
    """A closed pipe ends a command quietly, and a full disk with one line; both with status 1."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a letter that the console lacks becomes ?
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
