"""Committing statements: all of them or none."""

import logging
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from galoppo.rules import Refusal

Insert = Callable[[int], str]
"""Gives the SQL that inserts so many rows at once."""

Statement = tuple[str | Insert, Sequence[object]]
"""SQL and its values, or an `Insert` and one row for it."""

MOST_ROWS = 150  # old versions of SQLite take 999 values a statement

_log = logging.getLogger(__name__)


def _merged(statements: Sequence[Statement]) -> Iterator[tuple[str, Sequence[object]]]:
    """Rows for the same `Insert` go in one statement, after everything else.

    Not `executemany`, which gives up the interpreter's lock for each row and waits to get it back.
    """
    rows: dict[Insert, list[Sequence[object]]] = {}
    for sql, values in statements:
        if isinstance(sql, str):
            yield sql, values
        else:
            rows.setdefault(sql, []).append(values)
    for insert, alike in rows.items():
        for first in range(0, len(alike), MOST_ROWS):
            some = alike[first : first + MOST_ROWS]
            yield insert(len(some)), [*chain(*some)]


def commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    """All the statements or none; a failure is a refusal that says why."""
    merged = list(_merged(statements))
    try:
        if len(merged) == 1:
            connection.execute(*merged[0])
            return
        try:
            connection.execute("BEGIN IMMEDIATE")
            for sql, values in merged:
                connection.execute(sql, values)
            connection.execute("COMMIT")
        finally:
            if connection.in_transaction:
                connection.execute("ROLLBACK")
    except sqlite3.IntegrityError as error:
        raise Refusal("changed_elsewhere") from error
    except sqlite3.Error as error:
        _log.error("Could not save: %s", error)
        raise Refusal("not_saved") from error
