"""Removing a table or a photo by command. A running server notices, and clears the traces."""

import sqlite3

from galoppo.rules import Refusal

from . import games, photos
from .writer import commit


def remove_table(connection: sqlite3.Connection, code: str) -> None:
    _require_table(connection, code)
    commit(connection, games.deleting(code))


def remove_photo(connection: sqlite3.Connection, code: str) -> None:
    """Delete a table's photo whoever else uses it. Games and boards are then drawn without it."""
    _require_table(connection, code)
    if (name := photos.of_game(connection, code)) is None:
        raise Refusal("no_photo")
    commit(connection, [("DELETE FROM photo_uses WHERE photo = ?", (name,))])


def _require_table(connection: sqlite3.Connection, code: str) -> None:
    if not games.exists(connection, code):
        raise Refusal("no_such_table")
