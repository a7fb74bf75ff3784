"""Committing statements: all of them or none."""

import logging
import sqlite3
from collections.abc import Sequence

from galoppo.rules import Refusal

Statement = tuple[str, Sequence[object]]
"""SQL and its values."""

_log = logging.getLogger(__name__)


def commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    """All the statements or none; a failure is a refusal that says why."""
    try:
        try:
            connection.execute("BEGIN IMMEDIATE")
            for sql, values in statements:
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
