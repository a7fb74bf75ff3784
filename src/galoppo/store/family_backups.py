"""Writing a backup that holds one family's games, boards and clubs, and nothing else."""

import sqlite3
from contextlib import closing
from pathlib import Path

from . import club_rows
from .database import FILE_NAME, connect, migrate
from .disk import writing
from .families import CLUBS, GAMES

# A device that got its club back with a card also takes the boards of the club's founder.
_MAKERS = f"SELECT :key UNION SELECT key FROM main.club_hosts WHERE club IN ({CLUBS}) AND NOT by_card"
_COPIED = "SELECT code FROM copy.games"
_ROWS = {
    "games": f"code IN ({GAMES})",
    "steps": f"game IN ({_COPIED}) ORDER BY game, number",
    "game_families": f"code IN ({_COPIED})",
    "boards": f"creator IN ({_MAKERS}) ORDER BY rowid",
    "photos": "name IN (SELECT photo FROM copy.photo_uses)",
    "clubs": f"id IN ({CLUBS}) ORDER BY rowid",
    **{
        table: f"club IN ({CLUBS}) ORDER BY rowid"
        for table in (*club_rows.TABLES, "evenings", "club_hosts", "club_cards")
    },
    "credits": "game IN (SELECT game FROM copy.evenings)",
}
# The guests' steps go in negated, to pass the check that a row is not late.
_GUESTS = f"""
    INSERT INTO copy.crowd SELECT game, number, -step, event, command
    FROM main.crowd WHERE game IN ({_COPIED})
"""


def copy_to(connection: sqlite3.Connection, folder: Path, key: str) -> Path:
    """Write the backup into an empty folder, which then also works as a data folder."""
    path = folder / FILE_NAME
    with writing(path):
        with closing(connect(path)) as copy:
            copy.execute("BEGIN")
            migrate(copy, 0)
            copy.execute("COMMIT")
        connection.execute("ATTACH ? AS copy", (str(path),))
        try:
            connection.execute("BEGIN")
            for table, rows in _ROWS.items():
                sql = f"INSERT INTO copy.{table} SELECT * FROM main.{table} WHERE {rows}"
                connection.execute(sql, {"key": key})
            connection.execute(_GUESTS)
            connection.execute("UPDATE copy.crowd SET step = -step")
            connection.execute("COMMIT")
        finally:
            connection.rollback()
            connection.execute("DETACH copy")
    return path
