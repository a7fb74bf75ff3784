"""A game's guests: the statements that store their log, and reading it back."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Annotated

from pydantic import Field, TypeAdapter
from pydantic_core import to_json

from galoppo.table.game.guest_log import GuestEvent, GuestRow, SavedGuests, restored

from . import games
from .writer import Statement

StoredRow = tuple[int, int, str, str]

_INSERT = "INSERT INTO crowd VALUES (?, ?, ?, ?, ?)"


@cache
def _events() -> TypeAdapter[GuestEvent]:
    return TypeAdapter(Annotated[GuestEvent, Field(discriminator="type")])


def storing(code: str, rows: Iterable[GuestRow]) -> list[Statement]:
    return [(_INSERT, (code, r.number, r.step, to_json(r.event).decode(), r.command)) for r in rows]


def copying(code: str, stored: Sequence[StoredRow]) -> Iterator[Statement]:
    """Store a whole log. Steps are negated at first, since `crowd_in_step` refuses old ones."""
    yield from ((_INSERT, (code, number, -step, *rest)) for number, step, *rest in stored)
    if stored:
        yield "UPDATE crowd SET step = -step WHERE game = ?", (code,)


def stored_log(connection: sqlite3.Connection, code: str) -> list[StoredRow]:
    query = "SELECT number, step, event, command FROM crowd WHERE game = ? ORDER BY number"
    with games.reading(code):
        return connection.execute(query, (code,)).fetchall()


def last_row(connection: sqlite3.Connection, code: str) -> int:
    """Return 0 for a game that has had no guest, and for a code that is no game's."""
    query = "SELECT coalesce(max(number), 0) FROM crowd WHERE game = ?"
    with games.reading(code):
        return int(connection.execute(query, (code,)).fetchall()[0][0]) if code.isascii() else 0


def mentions(connection: sqlite3.Connection, code: str, text: str) -> bool:
    """Return whether a hashed key or pass occurs in the log. This is far quicker than a replay."""
    query = "SELECT 1 FROM crowd WHERE game = ? AND instr(event, ?) LIMIT 1"
    return bool(connection.execute(query, (code, text)).fetchall())


def read_log(code: str, stored: Iterable[StoredRow]) -> list[GuestRow]:
    read = _events().validate_json
    with games.reading(code):
        return [GuestRow(number, step, read(event), id_) for number, step, event, id_ in stored]


def load(connection: sqlite3.Connection, code: str) -> SavedGuests | None:
    """Return `None` for a game that has had no guest, which costs one query."""
    if not (stored := stored_log(connection, code)):
        return None
    return replayed(code, games.stored_log(connection, code), stored)


def replayed(
    code: str, steps: Sequence[games.StoredStep], stored: Sequence[StoredRow]
) -> SavedGuests:
    """This is the slow half of `load`, and it needs no database."""
    rows = read_log(code, stored)
    with games.reading(code):
        guests = restored(games.read_log(code, steps), rows)
    return SavedGuests(guests, {row.command: row.step for row in rows if row.command})
