"""Making a stranger's backup safe to open on a public server.

Anybody can write such a file, so nothing in it is believed. `clean` works on the file alone, and
`adopted` then keeps a club's ids apart from those of other families. The games get new codes.
"""

import hashlib
import re
import sqlite3
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from galoppo.club.keeping import kept_code
from galoppo.formats.errors import FileFault
from galoppo.rules import Refusal
from galoppo.table.game.state import hashed

from . import backups, club_rows, games, guest_logs
from .club_rows import ClubRows
from .database import MIGRATIONS, connect
from .families import MOST_CLUB_EVENINGS, MOST_CLUB_NAMES, Amounts
from .writer import Statement

_NO_PHOTO = "0" * 64
_NAMED_PHOTO = re.compile(r'(?<="photo":").{64}', re.DOTALL)  # `schema_boards` reads the same.
_LONG_COLUMNS = {"events", "event", "summary", "snapshot", "file", "picture", "kept", "result"}
_MOST_VALUE_BYTES = 1000
_MOST_ROWS = dict.fromkeys((*club_rows.TABLES, "club_cards"), MOST_CLUB_NAMES) | {
    "evenings": MOST_CLUB_EVENINGS,
    "credits": 10 * MOST_CLUB_EVENINGS,
}


def clean(path: Path, name: str, key: str, most: Amounts) -> int:
    """Refuse the file, or change it to hold only what this family may add.

    Returns the number of games and boards that are left out because they cannot be read.
    """
    try:
        with closing(connect(path)) as backup:
            _require_our_schema(backup, name)
            _require_room(backup, most)
        backups.check(path, name)
        with closing(connect(path)) as backup:
            _require_plain_values(backup)
            backup.execute("BEGIN")
            photos = _proven_photos(backup)
            left_out = _clean_games(backup, photos) + _clean_boards(backup, photos, key)
            backup.execute("COMMIT")
            return left_out
    except (sqlite3.Error, ValueError) as error:
        raise Refusal("not_a_backup", file=name) from error


def _schema(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    rows = connection.execute("SELECT name, coalesce(sql, '') FROM sqlite_master")
    return {(name, "".join(str(sql).split())) for name, sql in rows}


def _require_our_schema(backup: sqlite3.Connection, name: str) -> None:
    """Refuse any other schema, since a forged view, trigger or index could hang or mislead us."""
    ((version,),) = backup.execute("PRAGMA user_version").fetchall()
    if version > len(MIGRATIONS):
        raise Refusal("data_newer", path=name)
    with closing(sqlite3.connect(":memory:")) as ours:
        for migration in MIGRATIONS[: max(version, 1)]:
            for statement in migration:
                ours.execute(statement)
        if _schema(backup) != _schema(ours):
            raise ValueError("The schema is not one that Galoppo writes.")
    if backup.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
        raise ValueError("The file is damaged.")


def _require_room(backup: sqlite3.Connection, most: Amounts) -> None:
    """Count the rows before any work is done on them."""
    tables = {name for name, _ in _schema(backup)}
    limits = {kind: getattr(most, kind) for kind in ("games", "boards", "clubs")}
    for table, limit in (limits | _MOST_ROWS).items():
        if table in tables and _one(backup, f"SELECT count(*) FROM {table}") > limit:
            raise Refusal(f"family_{table}" if table in limits else "club_too_large", most=limit)


def _one(backup: sqlite3.Connection, query: str) -> int:
    return int(backup.execute(query).fetchall()[0][0])


def _require_plain_values(backup: sqlite3.Connection) -> None:
    """Refuse a value of the wrong type or size, which SQLite allows in any column."""
    for table in ("games", "steps", "crowd", "boards", "photos", "clubs", *_MOST_ROWS):
        wrong = []
        for _, column, kind, *_ in backup.execute(f"PRAGMA table_info({table})").fetchall():
            wrong.append(f"typeof({column}) NOT IN ('null', '{kind.lower()}')")
            if column not in _LONG_COLUMNS:
                wrong.append(f"length(CAST({column} AS BLOB)) > {_MOST_VALUE_BYTES}")
        if _one(backup, f"SELECT count(*) FROM {table} WHERE {' OR '.join(wrong)}"):
            raise ValueError(f"The table {table} holds a value that Galoppo does not write.")


def _proven_photos(backup: sqlite3.Connection) -> set[str | None]:
    """Drop each photo whose name is not its hash, so that a name cannot fetch another's picture."""
    backup.create_function("sha256", 1, lambda picture: hashlib.sha256(picture).hexdigest())
    backup.execute(
        "DELETE FROM photos WHERE name IS NOT sha256(picture) OR substr(picture, 1, 2) != x'ffd8'"
    )
    return {None, _NO_PHOTO, *(name for (name,) in backup.execute("SELECT name FROM photos"))}


def _clean_games(backup: sqlite3.Connection, photos: set[str | None]) -> int:
    left_out = 0
    for (code,) in backup.execute("SELECT code FROM games WHERE code IS NOT NULL").fetchall():
        try:
            statements = _rebuilding(backup, code, photos)
        except Refusal:
            statements, left_out = games.deleting(code), left_out + 1
        for sql, values in statements:
            backup.execute(sql, values)
    return left_out


def _rebuilding(backup: sqlite3.Connection, code: str, photos: set[str | None]) -> list[Statement]:
    """Replay the game, and work out its summary and its snapshot again."""

    def proven(named: re.Match[str]) -> str:
        return named[0] if named[0] in photos else _NO_PHOTO

    with games.reading(code):
        stored = games.stored_log(backup, code)
        log = [(number, _NAMED_PHOTO.sub(proven, events), id_) for number, events, id_ in stored]
        state, describing = games.storing_summary_again(code, log)
        if log[0][0] != 1 or state.setup.course.layout.photo not in photos:
            raise ValueError("The game does not begin as Galoppo begins one.")
        if guests := guest_logs.stored_log(backup, code):
            guest_logs.replayed(code, log, guests)
    update = "UPDATE steps SET events = ? WHERE game = ? AND number = ?"
    changed = (step for step, old in zip(log, stored, strict=True) if step != old)
    return [*((update, (events, code, number)) for number, events, _ in changed), *describing]


def _clean_boards(backup: sqlite3.Connection, photos: set[str | None], key: str) -> int:
    from galoppo.formats.board_file import read_board, write_board

    left_out = 0
    for row, file in backup.execute("SELECT rowid, file FROM boards").fetchall():
        try:
            course = read_board(file.encode())
        except FileFault:
            backup.execute("DELETE FROM boards WHERE rowid = ?", (row,))
            left_out += 1
            continue
        if course.layout.photo not in photos:
            course = replace(course, layout=replace(course.layout, photo=None))
        sql = "UPDATE boards SET creator = ?, file = ? WHERE rowid = ?"
        backup.execute(sql, (key, write_board(course), row))
    return left_out


def adopted(saved: ClubRows, here: sqlite3.Connection, key: str) -> ClubRows:
    """Return the club with no device's key in it, and with no id that another family has."""

    def found(query: str, *values: object) -> bool:
        return bool(here.execute(f"SELECT 1 FROM {query}", values).fetchall())

    club = _own_id(
        saved.club["id"],
        key,
        lambda id_: found("club_hosts WHERE key = ? AND club = ?", key, id_),
        lambda id_: found("clubs WHERE id = ?", id_),
    )
    profiles = {
        old: _own_id(
            old,
            f"{key} {club}",
            lambda id_: found("profiles WHERE id = ? AND club = ?", id_, club),
            lambda id_: found("profiles WHERE id = ?", id_),
        )
        for old in saved.members
    }
    kept = {
        code: kept_code(code.partition("~")[0], club, saved.evenings[code]["played"])
        for code in saved.kept_codes()
    }
    saved = saved.without_keys().under({code: code for code in saved.evenings} | kept)
    tables = {name: [row | {"club": club} for row in rows] for name, rows in saved.tables.items()}
    tables["profiles"] = [row | {"id": profiles[row["id"]]} for row in tables["profiles"]]
    tables["former_names"] = [
        row | {"profile": profiles[row["profile"]]}
        for row in tables["former_names"]
        if row["profile"] in profiles
    ]
    return ClubRows(
        saved.club | {"id": club},
        tables,
        {code: row | {"club": club} for code, row in saved.evenings.items()},
        {
            code: {seat: profiles.get(profile or "") for seat, profile in seats.items()}
            for code, seats in saved.credits.items()
        },
    )


def _own_id(
    id_: str, salt: str, is_own: Callable[[str], bool], is_taken: Callable[[str], bool]
) -> str:
    """Keep the id unless somebody else has it. The same file always gets the same replacement."""
    other = hashed(f"{salt} {id_}")[:16]
    if is_own(id_) or (id_.isascii() and id_.isalnum() and not (is_taken(id_) or is_own(other))):
        return id_
    return other if is_own(other) or not is_taken(other) else _own_id(other, salt, is_own, is_taken)
