"""Clubs: the statements that change one, and reading one back with its games' results."""

import sqlite3
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import astuple
from functools import cache

from pydantic import TypeAdapter
from pydantic_core import to_json

from galoppo.club import results
from galoppo.club.figures import Game
from galoppo.club.keeping import kept_code
from galoppo.club.members import Club, Entered, FormerName, FormerStall, Profile, Stall, keys_of
from galoppo.rules import Refusal
from galoppo.rules.names import appearance, name_key
from galoppo.table.game.state import Actor

from . import games
from .writer import Statement

_TABLES = (
    "evenings", "profiles", "former_names", "profile_moves", "horses", "horse_names",
    "former_horse_names", "closed_seasons", "club_hosts", "club_cards", "club_choices",
)  # fmt: skip
_FOUNDING = """
    INSERT INTO clubs VALUES (?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET name = excluded.name, founded = excluded.founded
"""
_HORSE = "REPLACE INTO horses VALUES (?, ?, ?, ?)"
_HORSE_NAME = "REPLACE INTO horse_names VALUES (?, ?, ?)"
_CLOSED = "REPLACE INTO closed_seasons VALUES (?, ?, ?)"


@cache
def _results() -> TypeAdapter[results.GameResult]:
    return TypeAdapter(results.GameResult)


def founding(club: Club) -> list[Statement]:
    """Store a whole club. If it was unfounded, it keeps its people and their ladders."""
    id_, former_stall = club.id, "REPLACE INTO former_horse_names VALUES (?, ?, ?, ?)"
    return [
        (_FOUNDING, (id_, club.name, club.season, club.founded)),
        *(adding_host(id_, key) for key in club.hosts),
        *(saving_profile(id_, profile) for profile in club.profiles.values()),
        *(remembering_name(id_, name, former) for name, former in club.former_names.items()),
        *((_HORSE, (id_, at, it.name, it.silks)) for at, it in enumerate(club.stable)),
        ("DELETE FROM horse_names WHERE club = ?", (id_,)),
        *((_HORSE_NAME, (id_, name, stall)) for name, stall in club.stalls.items()),
        *((former_stall, (id_, *astuple(former))) for former in club.former_stalls),
        *((_CLOSED, (id_, season, closed)) for season, closed in club.closed.items()),
    ]


def count_new(connection: sqlite3.Connection, statements: Sequence[Statement]) -> int:
    """Count the clubs that these statements would add."""
    ids, query = (row[:1] for sql, row in statements if sql == _FOUNDING), "FROM clubs WHERE id = ?"
    return sum(not connection.execute(f"SELECT 1 {query}", id_).fetchall() for id_ in ids)


def adding_host(club: str, key: str, by_card: bool = False) -> Statement:
    return "INSERT OR IGNORE INTO club_hosts VALUES (?, ?, ?)", (club, key, by_card)


def choosing(club: str, actor: Actor) -> list[Statement]:
    """Make it the club that this device's new evenings count for."""
    return [("REPLACE INTO club_choices VALUES (?, ?)", (key, club)) for key in keys_of(actor)]


def renaming(club: str, name: str) -> Statement:
    return "UPDATE clubs SET name = ? WHERE id = ?", (name, club)


def erasing(club: str) -> list[Statement]:
    """Delete a club. Its games are kept, and then belong to no club."""
    return [
        *((f"DELETE FROM {table} WHERE club = ?", (club,)) for table in _TABLES),
        ("DELETE FROM clubs WHERE id = ?", (club,)),
    ]


def saving_horse(club: str, stall: int, horse: Stall) -> list[Statement]:
    """Put a horse in a stall. The stall keeps its career, even if another takes its old name."""
    name = name_key(horse.name)
    taking = """
        INSERT OR IGNORE INTO former_horse_names
        SELECT club, name, stall, ? FROM horse_names WHERE club = ? AND name = ? AND stall != ?
    """
    return [
        (_HORSE, (club, stall, horse.name, horse.silks)),
        (taking, (time.time(), club, name, stall)),
        (_HORSE_NAME, (club, name, stall)),
    ]


def saving_profile(club: str, profile: Profile) -> Statement:
    sql = """
        INSERT INTO profiles VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
        name = excluded.name, face = excluded.face, silks = excluded.silks, key = excluded.key
    """
    return sql, (club, *astuple(profile))


def remembering_name(club: str, name: str, former: FormerName) -> Statement:
    return "REPLACE INTO former_names VALUES (?, ?, ?, ?)", (
        club,
        appearance(name),
        *astuple(former),
    )


def deleting_profile(profile: str, heir: str | None = None) -> list[Statement]:
    """Delete a profile. Its seats and former names go to the `heir`, if there is one."""
    return [
        ("UPDATE OR IGNORE former_names SET profile = ? WHERE profile = ?", (heir, profile)),
        ("DELETE FROM former_names WHERE profile = ?", (profile,)),
        ("DELETE FROM club_cards WHERE profile = ?", (profile,)),
        ("DELETE FROM profile_moves WHERE profile = ?", (profile,)),
        ("UPDATE credits SET profile = ? WHERE profile = ?", (heir, profile)),
        ("DELETE FROM profiles WHERE id = ?", (profile,)),
    ]


def moving_ladder(profile: str, club: str, heir: str) -> list[Statement]:
    """Give a lone player's meetings to the profile that they now have in a founded club."""
    sql = "UPDATE evenings SET club = ? WHERE game IN (SELECT game FROM credits WHERE profile = ?)"
    return [(sql, (club, profile)), *deleting_profile(profile, heir)]


def closing_season(club: Club, unfinished: Sequence[str]) -> list[Statement]:
    number = club.season + 1
    return [
        ("UPDATE clubs SET season = ? WHERE id = ?", (number, club.id)),
        (_CLOSED, (club.id, club.season, time.time())),
        *(("UPDATE evenings SET season = ? WHERE game = ?", (number, c)) for c in unfinished),
    ]


def entering(game: Entered, kept: results.GameResult | None = None) -> list[Statement]:
    """Add a game to a club. `kept` is the result of a game that is no longer stored."""
    row = (game.code, game.club, game.season, game.played, game.host, game.meeting)
    sql = "INSERT OR IGNORE INTO evenings VALUES (?, ?, ?, ?, ?, ?, NULL, NULL, NULL, ?, ?)"
    return [
        (sql, (*row, kept and to_json(kept).decode(), game.followed)),
        *(crediting(game.code, seat, profile) for seat, profile in game.credits.items()),
    ]


def forgetting_kept(code: str, club: str) -> Statement:
    """Drop a deleted game's kept result, because the game itself is being added again."""
    return "DELETE FROM evenings WHERE club = ? AND game GLOB ?", (club, kept_code(code, club, "*"))


def hosting(code: str, key: str) -> Statement:
    return "UPDATE evenings SET host = ? WHERE game = ?", (key, code)


def following(code: str, step: int) -> Statement:
    return "UPDATE evenings SET followed = ? WHERE game = ?", (step, code)


def withdrawing(code: str) -> Statement:
    return "DELETE FROM evenings WHERE game = ?", (code,)


def crediting(code: str, seat: str, profile: str | None) -> Statement:
    return "REPLACE INTO credits VALUES (?, ?, ?)", (code, seat, profile)


def load(connection: sqlite3.Connection, id_: str) -> Club:
    def rows(query: str) -> sqlite3.Cursor:
        return connection.execute(query, (id_ if id_.isascii() else "",))

    for name, season, founded in rows(
        "SELECT name, season, founded FROM clubs WHERE id = ?"
    ).fetchall():
        people = rows(
            "SELECT id, name, face, silks, key FROM profiles WHERE club = ? ORDER BY rowid"
        )
        horses = rows("SELECT name, silks FROM horses WHERE club = ? ORDER BY stall")
        hosts = dict(rows("SELECT key, by_card FROM club_hosts WHERE club = ?"))
        names = rows("SELECT name, profile, key FROM former_names WHERE club = ?")
        stalls = rows("SELECT name, stall, until FROM former_horse_names WHERE club = ? ORDER BY 3")
        return Club(
            id_,
            name,
            season,
            frozenset(hosts),
            {row[0]: Profile(*row) for row in people},
            tuple(Stall(*row) for row in horses),
            dict(rows("SELECT name, stall FROM horse_names WHERE club = ?")),
            bool(founded),
            frozenset(key for key, by_card in hosts.items() if by_card),
            {row[0]: FormerName(*row[1:]) for row in names},
            tuple(FormerStall(*row) for row in stalls),
            dict(rows("SELECT season, closed FROM closed_seasons WHERE club = ?")),
        )
    raise Refusal("no_such_club")


def every_id(connection: sqlite3.Connection) -> list[str]:
    return [id_ for (id_,) in connection.execute("SELECT id FROM clubs ORDER BY rowid")]


def any_founded(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("SELECT 1 FROM clubs WHERE founded LIMIT 1").fetchall())


def of_member(connection: sqlite3.Connection, actor: Actor) -> list[Club]:
    """List the device's clubs, with the one in use first and unfounded ones last.

    The one in use is the one that it chose, or else the oldest that it hosts.
    """
    keys = keys_of(actor)[0], actor.key
    query = """
        SELECT id FROM clubs WHERE id IN (
            SELECT club FROM club_hosts WHERE key IN (?, ?)
            UNION ALL SELECT club FROM profiles WHERE key = ?
        ) ORDER BY rowid
    """
    if actor.householder:
        ids = every_id(connection)
    else:
        ids = [id_ for (id_,) in connection.execute(query, (*keys, actor.key))]
    choices = dict(
        connection.execute("SELECT key, club FROM club_choices WHERE key IN (?, ?)", keys)
    )
    chosen = choices.get(keys[0], choices.get(actor.key))
    found = [load(connection, id_) for id_ in ids]
    return sorted(found, key=lambda it: (not it.founded, it.id != chosen, not it.is_host(actor)))


def club_of_profile(connection: sqlite3.Connection, profile: str) -> str | None:
    rows = connection.execute("SELECT club FROM profiles WHERE id = ?", (profile,)).fetchall()
    return rows[0][0] if rows else None


def lone_players(connection: sqlite3.Connection, key: str) -> dict[str, str]:
    """Return the ids, by `appearance`, of those who have a ladder on this device but no club."""
    query = """
        SELECT profiles.name, profiles.id FROM club_hosts JOIN clubs ON clubs.id = club_hosts.club
        JOIN profiles ON profiles.club = clubs.id WHERE club_hosts.key = ? AND NOT founded
    """
    return {appearance(name): id_ for name, id_ in connection.execute(query, (key,))}


def entry_of(connection: sqlite3.Connection, code: str) -> Entered | None:
    """Return the game's place in its club, or None. `code` may be any text that was typed."""
    if not code.isascii():
        return None
    query = """
        SELECT club, season, played, host, meeting, followed, kept IS NOT NULL
        FROM evenings WHERE game = ?
    """
    for *columns, followed, kept in connection.execute(query, (code,)).fetchall():
        club, season, played, host, meeting = columns
        credits = dict(
            connection.execute("SELECT seat, profile FROM credits WHERE game = ?", (code,))
        )
        return Entered(code, club, season, played, host, meeting, credits, followed, bool(kept))
    return None


def seats_have_moved(connection: sqlite3.Connection, game: Entered) -> bool:
    query = (
        """SELECT 1 FROM steps WHERE game = ? AND number > ? AND instr(events, '"how":"moved"')"""
    )
    return bool(connection.execute(query, (game.code, game.followed)).fetchall())


def is_abandoned(connection: sqlite3.Connection, code: str) -> bool:
    """Say whether the game is a meeting whose player has begun another one since."""
    query = """
        SELECT 1 FROM evenings AS this JOIN credits AS own ON own.game = this.game
        JOIN credits AS other ON other.profile = own.profile
        JOIN evenings AS later ON later.game = other.game
        WHERE this.game = ? AND this.meeting AND later.meeting AND later.played > this.played
        LIMIT 1
    """
    return bool(connection.execute(query, (code,)).fetchall())


def hosted_games(connection: sqlite3.Connection, key: str, count: int, skip: int) -> list[str]:
    """Return the games of the clubs that this device hosts, unfinished ones first."""
    query = f"""
        SELECT code FROM club_hosts JOIN evenings USING (club) JOIN games ON code = game
        WHERE key = ? ORDER BY {games.UNFINISHED_FIRST} LIMIT ? OFFSET ?
    """
    return [code for (code,) in connection.execute(query, (key, count, skip))]


def latest_evening(connection: sqlite3.Connection, club: str) -> Entered | None:
    """Return the club's latest evening that has left its lobby. Ladder meetings do not count."""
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
    """List a club's games, oldest first, each with its stored result if that is up to date."""
    credits: defaultdict[str, dict[str, str | None]] = defaultdict(dict)
    rows = connection.execute(
        """SELECT game, season, played, host, meeting, kept IS NOT NULL, coalesce(kept, result),
            format = ? AND step = (SELECT max(number) FROM steps WHERE steps.game = evenings.game)
        FROM evenings WHERE club = ? ORDER BY played, rowid""",
        (results.FORMAT, club),
    ).fetchall()
    query = "SELECT game, seat, profile FROM credits JOIN evenings USING (game) WHERE club = ?"
    for code, seat, profile in connection.execute(query, (club,)).fetchall():
        credits[code][seat] = profile
    found = []
    for code, season, played, host, meeting, kept, text, current in rows:
        result = None
        with suppress(ValueError):
            result = _results().validate_json(text) if kept or current else None
        entered = Entered(code, club, season, played, host, meeting, credits[code], kept=bool(kept))
        found.append((entered, result))
    return found


def derived(
    code: str, log: Sequence[games.StoredStep]
) -> tuple[results.GameResult, Statement] | None:
    """Return a game's result and the statement that stores it, or None for a damaged log."""
    try:
        result = results.derive(games.read_log(code, log))
    except Refusal:
        return None
    row = (results.FORMAT, log[-1][0], to_json(result).decode(), code)
    return result, ("UPDATE evenings SET format = ?, step = ?, result = ? WHERE game = ?", row)


def log_of(connection: sqlite3.Connection, code: str) -> list[games.StoredStep]:
    """Return a game's log, which is empty if the game is deleted or from a newer version."""
    with suppress(Refusal):
        return games.stored_log(connection, code)
    return []


def games_of(connection: sqlite3.Connection, club: str) -> tuple[list[Game], list[Statement]]:
    """Return a club's games, oldest first, and statements that store any new results.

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
