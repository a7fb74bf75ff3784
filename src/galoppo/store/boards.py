"""Saved boards, kept as board files, and whose boards a device may see."""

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
    """Return the boards made by this device or in its clubs, newest first. The owner sees all."""
    query = "SELECT id, creator, file FROM boards ORDER BY updated DESC, rowid DESC"
    every = _read(connection.execute(query))
    if actor.owner:
        return every
    makers = {actor.key}
    for club in clubs.of_member(connection, actor):
        makers.update(club.hosts, (each.key for each in club.profiles.values() if each.key))
    return [board for board in every if board.creator in makers]


def find(connection: sqlite3.Connection, board: str) -> SavedBoard | None:
    rows = connection.execute("SELECT id, creator, file FROM boards WHERE id = ?", (board,))
    return next(iter(_read(rows)), None)


def adding(board: str, creator: str, file: str) -> list[Statement]:
    """Add a board, unless there are `MOST_BOARDS` already.

    A board that its creator adds again is saved over.
    """
    sql = """
        INSERT INTO boards SELECT ?, ?, ?, ? WHERE (SELECT count(*) FROM boards WHERE id != ?) < ?
        ON CONFLICT (id) DO UPDATE SET updated = excluded.updated, file = excluded.file
        WHERE creator = excluded.creator
    """
    return [(sql, (board, creator, time.time(), file, board, MOST_BOARDS))]


def changing(board: str, file: str, old: str | None) -> list[Statement]:
    """Save over a board. If `old` is given, do so only while that is still its file."""
    sql = "UPDATE boards SET updated = ?, file = ? WHERE id = ? AND file = coalesce(?, file)"
    return [(sql, (time.time(), file, board, old))]


def handing_over(old_key: str, new_key: str) -> Statement:
    return "UPDATE boards SET creator = ? WHERE creator = ?", (new_key, old_key)


def deleting(board: str) -> list[Statement]:
    return [("DELETE FROM boards WHERE id = ?", (board,))]
