"""The photos that boards and games are drawn on. `schema_boards` deletes the unused ones."""

import sqlite3
import time

from galoppo.table.game.state import Actor

from . import boards
from .writer import Statement

MOST_PHOTOS = 1000  # This is for a server at home. A public one has limits for each family.
# An upload that no saved board uses may belong to a board that is still being traced.
UPLOADS_A_DEVICE, UPLOAD_DAYS = 30, 30


def picture(connection: sqlite3.Connection, name: str) -> bytes | None:
    rows = connection.execute("SELECT picture FROM photos WHERE name = ?", (name,)).fetchall()
    return bytes(rows[0][0]) if rows else None


def exists(connection: sqlite3.Connection, name: str) -> bool:
    return bool(connection.execute("SELECT 1 FROM photos WHERE name = ?", (name,)).fetchall())


def of_game(connection: sqlite3.Connection, code: str) -> str | None:
    query = "SELECT photo FROM photo_uses WHERE kind = 'game' AND user = ?"
    return next((name for (name,) in connection.execute(query, (code,)).fetchall()), None)


def is_visible(connection: sqlite3.Connection, actor: Actor, name: str) -> bool:
    """True for the owner, the device that uploaded the photo, and those who see a board on it."""
    query = "SELECT kind, user FROM photo_uses WHERE photo = ? AND kind IN ('upload', 'board')"
    uses = set(connection.execute(query, (name,)))
    if actor.owner or uses & {("upload", actor.key), ("upload", "")}:
        return True
    return any(("board", board.id) in uses for board in boards.visible(connection, actor))


def adding(name: str, jpeg: bytes, key: str, public: bool = False) -> list[Statement]:
    """Add a device's upload and drop its oldest, unless a server at home has `MOST_PHOTOS`."""
    now = time.time()
    oldest = """
        DELETE FROM photo_uses WHERE rowid IN (
            SELECT rowid FROM photo_uses WHERE kind = 'upload' AND user = ? AND photo != ?
            ORDER BY added DESC LIMIT -1 OFFSET ?
        )
    """
    photo = """
        INSERT OR IGNORE INTO photos SELECT ?, ?, ? WHERE ? OR (SELECT count(*) FROM photos) < ?
    """
    use = """
        INSERT INTO photo_uses SELECT 'upload', ?, name, ? FROM photos WHERE name = ?
        ON CONFLICT (kind, user, photo) DO UPDATE SET added = excluded.added
    """
    return [
        expiring(),
        (oldest, (key, name, UPLOADS_A_DEVICE - 1)),
        (photo, (name, now, jpeg, public, MOST_PHOTOS)),
        (use, (key, now, name)),
    ]


def withdrawing(name: str, key: str) -> Statement:
    return "DELETE FROM photo_uses WHERE kind = 'upload' AND user = ? AND photo = ?", (key, name)


def expiring() -> Statement:
    before = time.time() - UPLOAD_DAYS * 86_400
    return "DELETE FROM photo_uses WHERE kind = 'upload' AND added < ?", (before,)
