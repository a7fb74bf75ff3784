"""Saved boards, kept as board files, and whose boards a device may see."""

import json
import logging
import sqlite3
import time
from dataclasses import dataclass
from functools import lru_cache

from galoppo.formats.errors import FileFault
from galoppo.formats.layout import Course
from galoppo.table.game.state import Actor

from . import clubs
from .writer import Statement

MOST_BOARDS = 200
"""This is for a server at home. A public one has limits for each family instead."""

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class SavedBoard:
    """A damaged board has no `course`."""

    id: str
    creator: str
    file: str
    course: Course | None


@lru_cache(maxsize=MOST_BOARDS)
def _course_in(board: str, file: str) -> Course | None:
    from galoppo.formats.board_file import read_board

    try:
        return read_board(file.encode())
    except FileFault as fault:
        _log.error("Saved board %s cannot be read: %s", board, fault)
        return None


def _read(rows: sqlite3.Cursor) -> list[SavedBoard]:
    return [
        SavedBoard(board, creator, file, _course_in(board, file))
        for board, creator, file in rows.fetchall()
    ]


def visible(connection: sqlite3.Connection, actor: Actor) -> list[SavedBoard]:
    """Return the boards made by this device or in its clubs, newest first.

    The owner at home sees all. On a public server a club shares only its founder's boards, since
    its members may be other families who once sat at its table.
    """
    makers = {actor.key}
    for club in clubs.of_member(connection, actor):
        makers.update(club.hosts - club.card_hosts if actor.public else club.hosts)
        makers.update(it.key for it in club.profiles.values() if it.key and not actor.public)
    mine = "creator IN (SELECT value FROM json_each(?))"
    query = "SELECT id, creator, file FROM boards WHERE {} ORDER BY updated DESC, rowid DESC"
    if actor.owner and not actor.public:
        return _read(connection.execute(query.format("1")))
    return _read(connection.execute(query.format(mine), (json.dumps([*makers]),)))


def find(connection: sqlite3.Connection, board: str) -> SavedBoard | None:
    rows = connection.execute("SELECT id, creator, file FROM boards WHERE id = ?", (board,))
    return next(iter(_read(rows)), None)


def adding(board: str, creator: str, file: str, public: bool = False) -> list[Statement]:
    """Add a board, unless a server at home has `MOST_BOARDS` already.

    A board that its creator adds again is saved over.
    """
    sql = """
        INSERT INTO boards SELECT ?, ?, ?, ?
        WHERE ? OR (SELECT count(*) FROM boards WHERE id != ?) < ?
        ON CONFLICT (id) DO UPDATE SET updated = excluded.updated, file = excluded.file
        WHERE creator = excluded.creator
    """
    return [(sql, (board, creator, time.time(), file, public, board, MOST_BOARDS))]


def changing(board: str, file: str, old: str | None) -> list[Statement]:
    """Save over a board. If `old` is given, do so only while that is still its file."""
    sql = "UPDATE boards SET updated = ?, file = ? WHERE id = ? AND file = coalesce(?, file)"
    return [(sql, (time.time(), file, board, old))]


def handing_over(old_key: str, new_key: str) -> Statement:
    return "UPDATE boards SET creator = ? WHERE creator = ?", (new_key, old_key)


def deleting(board: str) -> list[Statement]:
    return [("DELETE FROM boards WHERE id = ?", (board,))]
