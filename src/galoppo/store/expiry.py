"""When a public server deletes a game by itself."""

import sqlite3
import time
from dataclasses import dataclass

from . import families, games
from .schema_families import IS_LOBBY
from .writer import Statement

DAY = 86_400
LOBBY_DAYS = 7
NOTICE_DAYS = 30


@dataclass(frozen=True, slots=True)
class Period:
    """Games are kept for this many `days` after their last move. It has been so `since` then."""

    days: int
    since: float

    def expiry(self, updated: float) -> float:
        """Return when a game expires. After the period changes, people first get time to notice."""
        return max(updated + self.days * DAY, self.since + min(self.days, NOTICE_DAYS) * DAY)


def period(connection: sqlite3.Connection) -> Period | None:
    rows = connection.execute("SELECT days, since FROM keeping").fetchall()
    return Period(*rows[0]) if rows else None


def setting(old: Period | None, days: int | None) -> list[Statement]:
    if days == (old and old.days):
        return []
    new = [("INSERT INTO keeping VALUES (?, ?)", (days, time.time()))] if days else []
    return [("DELETE FROM keeping", ()), *new]


def is_unused(summary: games.Summary) -> bool:
    """True of a lobby in which at most one person sat down. A race night is never unused."""
    lobby = summary.phase == "gathering" and summary.night is None
    return lobby and len(summary.players) < 2


def _unused(connection: sqlite3.Connection, code: str, summary: games.Summary) -> bool:
    guests = connection.execute("SELECT 1 FROM crowd WHERE game = ? LIMIT 1", (code,)).fetchall()
    return is_unused(summary) and not guests


def of_game(connection: sqlite3.Connection, listed: games.Listed) -> float | None:
    """Return when the game will be deleted if nobody plays it, or `None` if it will be kept."""
    moments = [kept.expiry(listed.updated)] if (kept := period(connection)) else []
    if not listed.fault and _unused(connection, listed.code, listed.summary):
        moments.append(listed.updated + LOBBY_DAYS * DAY)
    return min(moments, default=None)


def coming(connection: sqlite3.Connection, key: str) -> list[float]:
    """Return the expiry times of the family's played games that expire soon, earliest first."""
    if (kept := period(connection)) is None:
        return []
    query = f"""
        SELECT updated FROM ({families.GAMES}) CROSS JOIN games USING (code)
        WHERE NOT ({IS_LOBBY}) ORDER BY updated
    """
    moments = (kept.expiry(updated) for (updated,) in connection.execute(query, {"key": key}))
    return [moment for moment in moments if moment <= time.time() + NOTICE_DAYS * DAY]


def due(connection: sqlite3.Connection) -> list[str]:
    """Return the games that may have expired. Check each with `of_game` before deleting it."""
    now = time.time()
    query = f"SELECT code, summary FROM games WHERE {IS_LOBBY} AND updated < ?"
    lobbies = connection.execute(query, (now - LOBBY_DAYS * DAY,))
    codes = [code for code, summary in lobbies if is_unused(games.read_summary(summary))]
    if (kept := period(connection)) and kept.expiry(0) < now:
        query = "SELECT code FROM games WHERE updated < ?"
        codes += [code for (code,) in connection.execute(query, (now - kept.days * DAY,))]
    return codes
