"""What the door of a public server remembers: each game's hosts and big screens, and a salt."""

import sqlite3
import time

from .writer import Statement

MOST_VISITORS = 200

VERSION_4 = (
    "CREATE TABLE visitors (game TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (game, key))",
    """CREATE TRIGGER visited_game_deleted AFTER DELETE ON games
        BEGIN DELETE FROM visitors WHERE game = OLD.code; END""",
    "CREATE TABLE link_salt (salt TEXT NOT NULL)",
    "INSERT INTO link_salt VALUES (hex(randomblob(32)))",
)


def link_salt(connection: sqlite3.Connection) -> str:
    """Return the random text that this database's links are made from."""
    return str(connection.execute("SELECT salt FROM link_salt").fetchall()[0][0])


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
