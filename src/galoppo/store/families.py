"""What belongs to one family on a public server. A family is a device's hashed key."""

import sqlite3
from collections.abc import Sequence
from dataclasses import astuple, dataclass

from galoppo.club.members import Club
from galoppo.rules import Refusal
from galoppo.table.game.state import Actor

from . import clubs, games
from .schema_families import SIZE_OF_GAME
from .writer import Statement

# A club is read whole whenever one of its tables is opened, so on a public server it stays small.
MOST_CLUB_NAMES, MOST_CLUB_EVENINGS = 2000, 20_000

CLUBS = "SELECT club FROM main.club_hosts WHERE key = :key"
_OPENED = "SELECT code FROM main.game_families WHERE family = :key"
GAMES = f"{_OPENED} UNION SELECT game FROM main.evenings WHERE club IN ({CLUBS}) AND kept IS NULL"
"""SQL for the games that a family lists and backs up: its own, and those of the clubs it hosts."""

# A game that a mere member opened counts in the club, but only that member may delete it.
_OWN = f"""
    {_OPENED} UNION SELECT code FROM evenings JOIN game_families ON code = game
    WHERE club IN ({CLUBS})
        AND EXISTS (SELECT 1 FROM club_hosts WHERE key = family AND club = evenings.club)
"""
_PHOTOS = f"""
    SELECT photo FROM photo_uses WHERE kind = 'upload' AND user = :key
    UNION SELECT photo FROM photo_uses WHERE kind = 'game' AND user IN ({_OPENED})
    UNION SELECT photo FROM photo_uses
        WHERE kind = 'board' AND user IN (SELECT id FROM boards WHERE creator = :key)
"""
_HELD = f"""
    SELECT games, boards, photos, clubs, in_games + in_boards + in_photos + in_clubs FROM
    (SELECT count(*) AS games, total(bytes) AS in_games FROM game_families WHERE family = :key),
    (SELECT count(*) AS boards, total(length(file)) AS in_boards FROM boards WHERE creator = :key),
    (SELECT count(*) AS photos, total(length(picture)) AS in_photos
        FROM photos WHERE name IN ({_PHOTOS})),
    (SELECT count(*) AS clubs FROM ({CLUBS})),
    (SELECT total(length(kept)) AS in_clubs FROM evenings WHERE club IN ({CLUBS}))
"""


@dataclass(frozen=True, slots=True)
class Amounts:
    """How much is stored, or may be. `bytes` is the size of all of it."""

    games: int = 0
    boards: int = 0
    photos: int = 0
    clubs: int = 0
    bytes: int = 0

    def __add__(self, other: "Amounts") -> "Amounts":
        return Amounts(*map(sum, zip(astuple(self), astuple(other), strict=True)))


def is_confined(actor: Actor) -> bool:
    """True on a public server for everybody but its operator, who reaches every family's data."""
    return actor.public and not actor.owner


def held(connection: sqlite3.Connection, key: str) -> Amounts:
    return Amounts(*map(int, connection.execute(_HELD, {"key": key}).fetchall()[0]))


def size_of_game(connection: sqlite3.Connection, code: str) -> int:
    query = "SELECT total(bytes) FROM game_families WHERE code = ?"
    return int(connection.execute(query, (code,)).fetchall()[0][0])


def _column(connection: sqlite3.Connection, query: str, key: str, **more: int) -> list[str]:
    return [value for (value,) in connection.execute(query, {"key": key, **more})]


def games_of(connection: sqlite3.Connection, key: str, count: int = -1, skip: int = 0) -> list[str]:
    """Return the codes of the games that the family lists: unfinished first, then the newest."""
    query = f"""
        SELECT code FROM ({GAMES}) CROSS JOIN games USING (code)
        ORDER BY {games.UNFINISHED_FIRST} LIMIT :count OFFSET :skip
    """
    return _column(connection, query, key, count=count, skip=skip)


def own_games(connection: sqlite3.Connection, key: str) -> set[str]:
    """Return the games that the family may delete."""
    return set(_column(connection, _OWN, key))


def photos_of(connection: sqlite3.Connection, key: str) -> set[str]:
    return set(_column(connection, _PHOTOS, key))


def require_claim(connection: sqlite3.Connection, actor: Actor, code: str) -> None:
    """Refuse unless the device may make this game count in a club.

    On a public server, another family's game is refused just as one that does not exist.
    """
    if not is_confined(actor):
        if not (actor.owner or games.load(connection, code).state.host == actor.key):
            raise Refusal("host_only")
    elif code not in own_games(connection, actor.key):
        try:
            hosting = games.load(connection, code).state.host == actor.key
        except Refusal:
            hosting = False
        raise Refusal("not_your_game" if hosting else "host_only")


def require_small(actor: Actor, club: Club, evenings: int = 0) -> None:
    """Refuse a club that has too many former names, seasons or evenings for a public server."""
    names = len(club.former_names) + len(club.stalls) + len(club.former_stalls)
    remembered = names + len(club.closed)
    if is_confined(actor) and (remembered > MOST_CLUB_NAMES or evenings > MOST_CLUB_EVENINGS):
        raise Refusal("club_too_large")


def giving(code: str, key: str) -> Statement:
    """Make a game that has just been copied in this family's, whoever first opened it."""
    sql = f"REPLACE INTO game_families SELECT code, ?, {SIZE_OF_GAME} FROM games WHERE code = ?"
    return sql, (key, code)


def erasing(connection: sqlite3.Connection, key: str) -> list[Statement]:
    """Erase all that the family has except its games. Photos go with their last use."""
    return [
        *(it for club in _column(connection, CLUBS, key) for it in clubs.erasing(club)),
        ("DELETE FROM club_choices WHERE key = ?", (key,)),
        ("DELETE FROM boards WHERE creator = ?", (key,)),
        ("DELETE FROM photo_uses WHERE kind = 'upload' AND user = ?", (key,)),
    ]


def size_of(statements: Sequence[Statement]) -> int:
    """Return about how many bytes these statements store."""
    values = (value for _, some in statements for value in some)
    return sum(len(value) if isinstance(value, str | bytes) else 8 for value in values)
