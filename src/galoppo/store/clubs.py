"""Clubs: the statements that change one, and reading one back with its games' results."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple

import msgspec

from galoppo.club import results
from galoppo.club.figures import Game
from galoppo.club.members import OWNER, Club, Entered, Profile, Stall
from galoppo.rules import Refusal
from galoppo.rules.names import name_key
from galoppo.table.state import Actor

from . import games
from .writer import Statement

_read_result = msgspec.json.Decoder(results.GameResult).decode


def founding(club: Club) -> list[Statement]:
    return [
        ("INSERT INTO clubs VALUES (?, ?, ?, 1)", (club.id, club.name, club.season)),
        *(adding_host(club.id, key) for key in club.hosts),
        *(it for at, horse in enumerate(club.stable) for it in stabling(club.id, at, horse)),
    ]


def adding_host(club: str, key: str) -> Statement:
    return "INSERT OR IGNORE INTO club_hosts VALUES (?, ?, 0)", (club, key)


def renaming(club: str, name: str) -> Statement:
    return "UPDATE clubs SET name = ? WHERE id = ?", (name, club)


def erasing(club: str) -> list[Statement]:
    """Its games stay, as games of no club."""
    tables = ("evenings", "profiles", "horses", "horse_names", "club_hosts")
    return [
        *((f"DELETE FROM {table} WHERE club = ?", (club,)) for table in tables),
        ("DELETE FROM clubs WHERE id = ?", (club,)),
    ]


def stabling(club: str, stall: int, horse: Stall) -> list[Statement]:
    """The stall keeps its former names, and so its career, until another horse takes one."""
    return [
        ("REPLACE INTO horses VALUES (?, ?, ?, ?)", (club, stall, horse.name, horse.silks)),
        ("REPLACE INTO horse_names VALUES (?, ?, ?)", (club, name_key(horse.name), stall)),
    ]


def saving_profile(club: str, profile: Profile) -> Statement:
    sql = """
        INSERT INTO profiles VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
        name = excluded.name, face = excluded.face, silks = excluded.silks, key = excluded.key
    """
    return sql, (club, *astuple(profile))


def deleting_profile(profile: str, heir: str | None = None) -> list[Statement]:
    """Its seats go to the `heir`, or to nobody."""
    return [
        ("UPDATE credits SET profile = ? WHERE profile = ?", (heir, profile)),
        ("DELETE FROM profiles WHERE id = ?", (profile,)),
    ]


def closing_season(club: Club, unfinished: Sequence[str]) -> list[Statement]:
    following = club.season + 1
    return [
        ("UPDATE clubs SET season = ? WHERE id = ?", (following, club.id)),
        *(("UPDATE evenings SET season = ? WHERE game = ?", (following, c)) for c in unfinished),
    ]


def entering(game: Entered) -> list[Statement]:
    row = (game.code, game.club, game.season, game.played, game.host, game.meeting)
    return [
        ("INSERT INTO evenings VALUES (?, ?, ?, ?, ?, ?, NULL, NULL, NULL, NULL, 0)", row),
        *(crediting(game.code, seat, profile) for seat, profile in game.credits.items()),
    ]


def withdrawing(code: str) -> Statement:
    return "DELETE FROM evenings WHERE game = ?", (code,)


def crediting(code: str, seat: str, profile: str | None) -> Statement:
    return "REPLACE INTO credits VALUES (?, ?, ?)", (code, seat, profile)


def load(connection: sqlite3.Connection, id_: str) -> Club:
    def rows(query: str) -> sqlite3.Cursor:
        return connection.execute(query, (id_ if id_.isascii() else "",))

    for name, season in rows("SELECT name, season FROM clubs WHERE id = ?").fetchall():
        people = rows(
            "SELECT id, name, face, silks, key FROM profiles WHERE club = ? ORDER BY rowid"
        )
        horses = rows("SELECT name, silks FROM horses WHERE club = ? ORDER BY stall")
        return Club(
            id_,
            name,
            season,
            frozenset(key for (key,) in rows("SELECT key FROM club_hosts WHERE club = ?")),
            {row[0]: Profile(*row) for row in people},
            tuple(Stall(*row) for row in horses),
            dict(rows("SELECT name, stall FROM horse_names WHERE club = ?")),
        )
    raise Refusal("no_such_club")


def every_id(connection: sqlite3.Connection) -> list[str]:
    return [id_ for (id_,) in connection.execute("SELECT id FROM clubs ORDER BY rowid")]


def of_member(connection: sqlite3.Connection, actor: Actor) -> list[Club]:
    """Those that the device hosts come first."""
    rows = connection.execute(
        "SELECT club FROM club_hosts WHERE key IN (?, ?)"
        " UNION ALL SELECT club FROM profiles WHERE key = ?",
        (actor.key, OWNER if actor.owner else actor.key, actor.key),
    )
    return [load(connection, id_) for (id_,) in dict.fromkeys(rows.fetchall())]


def entry_of(connection: sqlite3.Connection, code: str) -> Entered | None:
    query = "SELECT club, season, played, host, meeting FROM evenings WHERE game = ?"
    for club, season, played, host, meeting in connection.execute(query, (code,)).fetchall():
        credits = connection.execute("SELECT seat, profile FROM credits WHERE game = ?", (code,))
        return Entered(code, club, season, played, host, meeting, dict(credits))
    return None


def latest_evening(connection: sqlite3.Connection, club: str) -> Entered | None:
    """Of those at which a race was run."""
    query = """
        SELECT game FROM evenings JOIN games ON code = game
        WHERE club = ? AND meeting IS NULL AND NOT instr(summary, '"phase":"gathering"')
        ORDER BY played DESC LIMIT 1
    """
    rows = connection.execute(query, (club,)).fetchall()
    return entry_of(connection, rows[0][0]) if rows else None


def sat_together(connection: sqlite3.Connection, one: str, other: str) -> bool:
    query = "SELECT 1 FROM credits WHERE profile IN (?, ?) GROUP BY game HAVING count(*) > 1"
    return bool(connection.execute(query, (one, other)).fetchall())


def entries_of(
    connection: sqlite3.Connection, club: str
) -> list[tuple[Entered, results.GameResult | None]]:
    """Oldest first, each with its stored result, which is good for the log that it came from."""
    credits: defaultdict[str, dict[str, str | None]] = defaultdict(dict)
    rows = connection.execute(
        """SELECT game, season, played, host, meeting, result, format = ? AND step =
            (SELECT max(number) FROM steps WHERE steps.game = evenings.game)
        FROM evenings WHERE club = ? ORDER BY played, rowid""",
        (results.FORMAT, club),
    ).fetchall()
    query = "SELECT game, seat, profile FROM credits JOIN evenings USING (game) WHERE club = ?"
    for code, seat, profile in connection.execute(query, (club,)).fetchall():
        credits[code][seat] = profile
    found = []
    for code, season, played, host, meeting, text, current in rows:
        result = None
        with suppress(msgspec.DecodeError):
            result = _read_result(text) if current else None
        found.append((Entered(code, club, season, played, host, meeting, credits[code]), result))
    return found


def derived(
    code: str, log: Sequence[games.StoredStep]
) -> tuple[results.GameResult, Statement] | None:
    """A game's result and the statement that stores it, or `None` if the log cannot be read."""
    try:
        result = results.derive(games.read_log(code, log))
    except Refusal:
        return None
    row = (results.FORMAT, log[-1][0], msgspec.json.encode(result).decode(), code)
    return result, ("UPDATE evenings SET format = ?, step = ?, result = ? WHERE game = ?", row)


def log_of(connection: sqlite3.Connection, code: str) -> list[games.StoredStep]:
    """Empty for a game that has gone, or that is too new."""
    with suppress(Refusal):
        return games.stored_log(connection, code)
    return []


def games_of(connection: sqlite3.Connection, club: str) -> tuple[list[Game], list[Statement]]:
    """Oldest first, and the statements that store the results that had to be derived again.

    A game that cannot be read is left out.
    """
    found, updates = [], []
    for entered, result in entries_of(connection, club):
        if result:
            found.append(Game(entered, result))
        elif fresh := derived(entered.code, log_of(connection, entered.code)):
            found.append(Game(entered, fresh[0]))
            updates.append(fresh[1])
    return found, updates
