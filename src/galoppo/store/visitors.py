"""The keys of the devices that have hosted a game, or shown it as a big screen."""

import sqlite3
import time

from .writer import Statement

MOST_VISITORS = 200

VERSION_4 = (
    "CREATE TABLE visitors (game TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (game, key))",
    """CREATE TRIGGER visited_game_deleted AFTER DELETE ON games
        BEGIN DELETE FROM visitors WHERE game = OLD.code; END""",
)


def adding(code: str, key: str) -> Statement:
    statement = """
        INSERT OR IGNORE INTO visitors SELECT code, ? FROM games
        WHERE code = ? AND (SELECT count(*) FROM visitors WHERE game = code) < ?
    """
    return statement, (key, code, MOST_VISITORS)


def has(connection: sqlite3.Connection, code: str, key: str) -> bool:
    query = "SELECT 1 FROM visitors WHERE game = ? AND key = ?"
    return bool(connection.execute(query, (code, key)).fetchall())


def awaits_host(connection: sqlite3.Connection, code: str, seconds: float) -> bool:
    """Return whether the game is at most this old, and its host has not connected to it yet."""
    query = """
        SELECT 1 FROM games WHERE code = ? AND updated > ?
        AND NOT EXISTS (SELECT 1 FROM visitors WHERE game = code)
    """
    return bool(connection.execute(query, (code, time.time() - seconds)).fetchall())
