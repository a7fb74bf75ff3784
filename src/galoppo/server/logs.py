"""A public server's log, which says what went wrong and where, but never for whom.

A name, a key or a code can turn up in any value, and in any exception's message. So the log does
not search for them. It writes only the parts of a record that come from the program itself.
"""

import logging
import os
import re
import sqlite3
import sys
import threading
import traceback
from collections.abc import Iterator

from galoppo.locales import catalogue
from galoppo.rules import Refusal

_PLACEHOLDER = re.compile(r"%[-#.\d]*[sdrfi]")
_FRAME = re.compile(r'^  File ".+", line \d+, in \S+$', re.MULTILINE)


class AnonymousFormatter(logging.Formatter):
    """Galoppo's own messages must pass values as arguments, and never in an f-string."""

    def format(self, record: logging.LogRecord) -> str:
        lines = [f"{self.formatTime(record)} {record.levelname} {record.name}: {_message(record)}"]
        if record.exc_info and record.exc_info[1]:
            lines += _traceback(record.exc_info[1], set())
        return "\n".join(lines)


def _message(record: logging.LogRecord) -> str:
    # Other libraries, such as asyncio, put values into a message before they log it.
    if not record.name.startswith(("galoppo", "uvicorn")) or not isinstance(record.msg, str):
        return f"{record.filename}, line {record.lineno}"
    values = map(_harmless, record.args if isinstance(record.args, tuple) else ())
    first = _PLACEHOLDER.sub(lambda _: next(values, "?"), record.msg.partition("\n")[0])
    return "\n".join([first, *_FRAME.findall(record.msg)])


def _harmless(value: object) -> str:
    """Numbers, refusals' codes and the kinds of errors are kept. Any other value is left out."""
    match value:
        case int() | float():
            return str(value)
        case str() if f"refusal.{value}" in catalogue():
            return value
        case Refusal():
            return f"Refusal ({value.code})"
        case sqlite3.Error() if name := getattr(value, "sqlite_errorname", None):
            return f"{type(value).__name__} ({name})"
        case OSError(errno=int(number)):
            return f"{type(value).__name__} ({os.strerror(number)})"
        case BaseException():
            return type(value).__name__
    return "[hidden]"


def _traceback(error: BaseException, seen: set[int]) -> Iterator[str]:
    """Yield a traceback without any values. Its causes come first, as in Python's own."""
    seen.add(id(error))
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    for earlier in (error.__cause__ or error.__context__, *members):
        if earlier and id(earlier) not in seen:
            yield from _traceback(earlier, seen)
    yield "Traceback (most recent call last):"
    yield from (frame.rstrip() for frame in traceback.format_tb(error.__traceback__))
    if not error.__traceback__:  # A worker process sends its traceback as text.
        yield from _FRAME.findall(str(error))
    yield _harmless(error)


def log_anonymously() -> None:
    """Send every record, warning and uncaught exception of this process through the formatter."""
    handler = logging.StreamHandler()
    handler.setFormatter(AnonymousFormatter())
    logging.getLogger().addHandler(handler)
    logging.captureWarnings(True)

    def uncaught(error: BaseException | None) -> None:
        logging.getLogger(__name__).error("An exception was not handled.", exc_info=error)

    sys.excepthook = lambda _, error, __: uncaught(error)
    sys.unraisablehook = lambda failure: uncaught(failure.exc_value)
    threading.excepthook = lambda failure: uncaught(failure.exc_value)
