"""Writing a backup that holds one family's games, boards and clubs, and nothing else."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from pydantic_core import to_json

from galoppo.rules import Refusal

from . import club_rows, redacting
from .database import FILE_NAME, connect, migrate
from .disk import writing
from .families import CLUBS, GAMES

# A device that got its club back with a card also takes the boards of the club's founder.
_MAKERS = (
    f"SELECT :key UNION SELECT key FROM main.club_hosts WHERE club IN ({CLUBS}) AND NOT by_card"
)
_COPIED = "SELECT code FROM copy.games"
# `:redacted` lists the games that hold secrets. A snapshot would hold them too.
_REDACTED = "SELECT value FROM json_each(:redacted)"
_GAMES = f"""
    INSERT INTO copy.games SELECT code, format, updated, summary,
        CASE WHEN code NOT IN ({_REDACTED}) THEN snapshot END
    FROM main.games WHERE code IN ({GAMES})
"""
_WHOLE = f"game IN ({_COPIED}) AND game NOT IN ({_REDACTED})"
_STEPS = f"INSERT INTO copy.steps SELECT * FROM main.steps WHERE {_WHOLE} ORDER BY game, number"
# The trigger `crowd_in_step` refuses rows of earlier steps, so these are negated at first.
_GUESTS = f"""
    INSERT INTO copy.crowd SELECT game, number, -step, event, command FROM main.crowd WHERE {_WHOLE}
"""
_ROWS = {
    "game_families": f"code IN ({_COPIED})",
    "boards": f"creator IN ({_MAKERS}) ORDER BY rowid",
    "photos": "name IN (SELECT photo FROM copy.photo_uses)",
    "clubs": f"id IN ({CLUBS}) ORDER BY rowid",
    **dict.fromkeys(
        (*club_rows.TABLES, "evenings", "club_hosts", "club_cards"),
        f"club IN ({CLUBS}) ORDER BY rowid",
    ),
    "credits": "game IN (SELECT game FROM copy.evenings)",
}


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
            _copy_games(connection, key)
            for table, rows in _ROWS.items():
                sql = f"INSERT INTO copy.{table} SELECT * FROM main.{table} WHERE {rows}"
                connection.execute(sql, {"key": key})
            connection.execute("COMMIT")
        finally:
            connection.rollback()
            connection.execute("DETACH copy")
    return path


def _copy_games(connection: sqlite3.Connection, key: str) -> None:
    redacted = _redacted_games(connection, key)
    for sql in (_GAMES, _STEPS, _GUESTS):
        connection.execute(sql, {"key": key, "redacted": to_json([*redacted]).decode()})
    for code, (steps, guests) in redacted.items():
        connection.executemany(
            "INSERT INTO copy.steps VALUES (?, ?, ?, ?)",
            ((code, number, command, events) for number, events, command in steps),
        )
        connection.executemany(
            "INSERT INTO copy.crowd VALUES (?, ?, -?, ?, ?)", ((code, *row) for row in guests)
        )
    connection.execute("UPDATE copy.crowd SET step = -step")


def _redacted_games(connection: sqlite3.Connection, key: str) -> dict[str, redacting.Logs]:
    query = f"""
        SELECT code FROM main.games WHERE code IN ({GAMES})
        AND NOT instr(summary, '"phase":"ended"')
    """
    found = {}
    for (code,) in connection.execute(query, {"key": key}).fetchall():
        with suppress(Refusal):  # Nobody can play on in a game that cannot be read.
            if logs := redacting.without_secrets(connection, code, key):
                found[code] = logs
    return found
