"""Saved boards, kept as board files, and the photos that boards and games are drawn on."""

import logging
import sqlite3
import time
from dataclasses import dataclass
from functools import lru_cache

from galoppo.formats.errors import FileFault
from galoppo.formats.layout import Course

from .writer import Statement

MOST_BOARDS = 200
MOST_PHOTOS = 1000
# A photo that nothing uses may belong to a board that is still being drawn.
SPARE_PHOTOS, SPARE_DAYS = 30, 30

_log = logging.getLogger(__name__)

# A game's first step holds its copy of the board. Within a JSON string the quotes would be escaped.
_UNUSED = """
    NOT EXISTS (SELECT 1 FROM boards WHERE instr(file, photos.name))
    AND name NOT IN (
        SELECT substr(events, instr(events, '"photo":"') + 9, 64)
        FROM games CROSS JOIN steps ON game = code AND number = 1
        WHERE instr(events, '"photo":"')
    )
"""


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


def newest_first(connection: sqlite3.Connection) -> list[SavedBoard]:
    query = "SELECT id, creator, file FROM boards ORDER BY updated DESC, rowid DESC"
    return _read(connection.execute(query))


def find(connection: sqlite3.Connection, board: str) -> SavedBoard | None:
    rows = connection.execute("SELECT id, creator, file FROM boards WHERE id = ?", (board,))
    return next(iter(_read(rows)), None)


def adding(board: str, creator: str, file: str) -> list[Statement]:
    """Adds nothing past `MOST_BOARDS`. The same statement counts, so it cannot be raced.

    A creator's board that is added again takes the place of the first.
    """
    sql = """
        REPLACE INTO boards SELECT ?, ?, ?, ?
        WHERE (SELECT count(*) FROM boards WHERE id != ?) < ?
        AND NOT EXISTS (SELECT 1 FROM boards WHERE id = ? AND creator != ?)
    """
    return [(sql, (board, creator, time.time(), file, board, MOST_BOARDS, board, creator))]


def changing(board: str, file: str, old: str | None) -> list[Statement]:
    """Given an `old` file, changes nothing unless the board still has it."""
    sql = "UPDATE boards SET updated = ?, file = ? WHERE id = ? AND file = coalesce(?, file)"
    return [(sql, (time.time(), file, board, old))]


def deleting(board: str) -> list[Statement]:
    return [("DELETE FROM boards WHERE id = ?", (board,)), _deleting_spare_photos(SPARE_PHOTOS)]


def photo(connection: sqlite3.Connection, name: str) -> bytes | None:
    rows = connection.execute("SELECT picture FROM photos WHERE name = ?", (name,)).fetchall()
    return bytes(rows[0][0]) if rows else None


def adding_photo(name: str, jpeg: bytes) -> list[Statement]:
    """Every new photo clears out the spare ones first, so they cannot pile up."""
    sql = "REPLACE INTO photos SELECT ?, ?, ? WHERE (SELECT count(*) FROM photos) < ?"
    return [_deleting_spare_photos(SPARE_PHOTOS - 1), (sql, (name, time.time(), jpeg, MOST_PHOTOS))]


def _deleting_spare_photos(keep: int) -> Statement:
    sql = f"""
        WITH unused AS (SELECT name, added FROM photos WHERE {_UNUSED})
        DELETE FROM photos WHERE name IN (SELECT name FROM unused)
        AND name NOT IN (SELECT name FROM unused WHERE added > ? ORDER BY added DESC LIMIT ?)
    """
    return sql, (time.time() - SPARE_DAYS * 86_400, keep)
