"""A club's cards and passes, and what has been done with them. Every key here is a hash."""

import sqlite3
from dataclasses import astuple, dataclass

from galoppo.club.members import Club, Profile

from . import boards
from .writer import Statement


@dataclass(frozen=True, slots=True)
class Card:
    """`host` made it. With a `profile` it is a pass, which moves that profile to a phone, once."""

    key: str
    club: str
    host: str
    profile: str | None


def adding(card: Card) -> list[Statement]:
    """A profile's new pass replaces its last one."""
    return [
        ("DELETE FROM club_cards WHERE profile = ?", (card.profile,)),
        ("INSERT OR IGNORE INTO club_cards VALUES (?, ?, ?, ?)", astuple(card)),
    ]


def find(connection: sqlite3.Connection, key: str) -> Card | None:
    rows = connection.execute("SELECT * FROM club_cards WHERE key = ?", (key,)).fetchall()
    return Card(*rows[0]) if rows else None


def count(connection: sqlite3.Connection, club: str) -> int:
    query = "SELECT count(*) FROM club_cards WHERE club = ? AND profile IS NULL"
    return int(connection.execute(query, (club,)).fetchone()[0])


def moving_profile(
    club: Club, profile: Profile, key: str, by: str, public: bool
) -> list[Statement]:
    """Give the profile to another phone, as the device `by` allows. No former phone keeps it.

    On a `public` server the phone may be another family's, so its boards stay where they are.
    """
    statements: list[Statement] = [
        ("UPDATE profiles SET key = ? WHERE id = ?", (key, profile.id)),
        ("UPDATE former_names SET key = NULL WHERE profile = ?", (profile.id,)),
        ("DELETE FROM club_cards WHERE profile = ?", (profile.id,)),
    ]
    if by in club.card_hosts:
        sql = "INSERT OR IGNORE INTO profile_moves VALUES (?, ?, ?, ?)"
        statements.append((sql, (club.id, profile.id, by, profile.key)))
    elif by != profile.key:
        statements.append(("DELETE FROM profile_moves WHERE profile = ?", (profile.id,)))
    return statements if public else statements + _boards_following(club, profile, key)


def _boards_following(club: Club, profile: Profile, key: str | None) -> list[Statement]:
    """Move the old phone's boards with the profile, unless others in the club use that phone."""
    others = {it.key for it in club.profiles.values() if it.id != profile.id}
    if profile.key is None or key is None or profile.key in club.hosts | others:
        return []
    return [boards.handing_over(profile.key, key)]


def revoking(
    connection: sqlite3.Connection, club: Club, keeper: str, public: bool
) -> list[Statement]:
    """End every card and pass. Hosts that came in by card, except the `keeper`, are hosts no more.

    The profiles that they moved go back to the phones that had them first.
    """
    others = "club = ? AND host != ?"
    moves = f"SELECT profile, former FROM profile_moves WHERE {others} ORDER BY rowid DESC"
    statements: list[Statement] = [
        ("DELETE FROM club_cards WHERE club = ?", (club.id,)),
        ("DELETE FROM club_hosts WHERE club = ? AND by_card AND key != ?", (club.id, keeper)),
        (f"DELETE FROM profile_moves WHERE {others}", (club.id, keeper)),
    ]
    for profile, former in dict(connection.execute(moves, (club.id, keeper))).items():
        statements.append(("UPDATE profiles SET key = ? WHERE id = ?", (former, profile)))
        statements += [] if public else _boards_following(club, club.profiles[profile], former)
    for key in club.card_hosts - {keeper}:
        statements.append(
            ("UPDATE evenings SET host = NULL WHERE club = ? AND host = ?", (club.id, key))
        )
    return statements


def taken_over(connection: sqlite3.Connection, club: str, key: str) -> list[str]:
    """Return the club's games in which this device has at some time become the host."""
    query = """
        SELECT DISTINCT game FROM evenings JOIN steps USING (game)
        WHERE club = ? AND instr(events, ?) AND instr(events, '"type":"host_given"')
    """
    return [code for (code,) in connection.execute(query, (club, key))]
