"""Writing a backup that holds one family's games, boards and clubs, and nothing else."""

import secrets
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from pydantic_core import to_json

from galoppo.rules import Refusal
from galoppo.table.game.events import SecretDrawn
from galoppo.table.game.state import TableState

from . import club_rows, games
from .database import FILE_NAME, connect, migrate
from .disk import writing
from .families import CLUBS, GAMES
from .restoring import MOVED

# A device that got its club back with a card also takes the boards of the club's founder.
_MAKERS = (
    f"SELECT :key UNION SELECT key FROM main.club_hosts WHERE club IN ({CLUBS}) AND NOT by_card"
)
_COPIED = "SELECT code FROM copy.games"
# `:drawn` maps a game's code to the event that holds a secret which must stay on this server.
_GAMES = f"""
    INSERT INTO copy.games SELECT code, format, updated, summary,
        CASE WHEN json_extract(:drawn, '$.' || code) IS NULL THEN snapshot END
    FROM main.games WHERE code IN ({GAMES})
"""
_DRAWN = "coalesce(json_extract(:drawn, '$.' || game), char(1))"
_STEPS = f"""
    INSERT INTO copy.steps SELECT game, number, command,
        replace(replace(events, ',' || {_DRAWN}, ''), {_DRAWN}, '')
    FROM main.steps WHERE game IN ({_COPIED}) ORDER BY game, number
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
# The trigger `crowd_in_step` refuses rows of earlier steps, so these are negated at first.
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
            _copy_games(connection, key)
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


def _copy_games(connection: sqlite3.Connection, key: str) -> None:
    """A race that others are playing gets a new secret in the copy, as it does in a sheet.

    With the real secret, whoever saved the backup could foresee the dice at the table.
    """
    racing = _with_secrets(connection, key)
    drawn = {code: to_json(SecretDrawn(it.secret or "")).decode() for code, it in racing.items()}
    for sql in (_GAMES, _STEPS):
        connection.execute(sql, {"key": key, "drawn": to_json(drawn).decode()})
    for code, state in racing.items():
        events = to_json([SecretDrawn(secrets.token_hex(32))]).decode()
        row = (code, state.step + 1, MOVED, events)
        connection.execute("INSERT INTO copy.steps VALUES (?, ?, ?, ?)", row)


def _with_secrets(connection: sqlite3.Connection, key: str) -> dict[str, TableState]:
    query = f"""
        SELECT code FROM main.games WHERE code IN ({GAMES})
        AND NOT instr(summary, '"phase":"ended"')
    """
    found = {}
    for (code,) in connection.execute(query, {"key": key}).fetchall():
        with suppress(Refusal):  # Nobody can play on in a game that cannot be read.
            state = games.load(connection, code).state
            unrevealed = state.evening.phase in ("betting", "gate", "racing")
            if state.secret and state.setup.phones and unrevealed:
                found[code] = state
    return found
