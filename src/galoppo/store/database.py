"""Opening the database, and its schema's versions."""

import sqlite3
from contextlib import closing
from pathlib import Path

import platformdirs

from galoppo.rules import Refusal

from . import schema_boards, schema_clubs, schema_families, traces, visitors
from .disk import is_full, replacing, writing
from .writer import transaction

FILE_NAME = "galoppo.sqlite3"

MIGRATIONS = (
    (
        """CREATE TABLE games (
            code TEXT PRIMARY KEY, format INTEGER NOT NULL, updated REAL NOT NULL,
            summary TEXT NOT NULL, snapshot TEXT
        )""",
        "CREATE INDEX games_by_age ON games (updated)",
        """CREATE TABLE steps (
            game TEXT NOT NULL, number INTEGER NOT NULL, command TEXT NOT NULL,
            events TEXT NOT NULL, PRIMARY KEY (game, number)
        )""",
        # With the primary key, this is what stops two processes from both continuing a game,
        # or one from continuing a game that the other has deleted.
        """CREATE TRIGGER steps_in_order BEFORE INSERT ON steps
            WHEN NEW.number > 1 AND NOT EXISTS
                (SELECT 1 FROM steps WHERE game = NEW.game AND number = NEW.number - 1)
            BEGIN SELECT RAISE(ABORT, 'the step before is missing'); END""",
        """CREATE TABLE boards (
            id TEXT PRIMARY KEY, creator TEXT NOT NULL, updated REAL NOT NULL, file TEXT NOT NULL
        )""",
        "CREATE TABLE photos (name TEXT PRIMARY KEY, added REAL NOT NULL, picture BLOB NOT NULL)",
    ),
    (
        "CREATE TABLE clubs (id TEXT PRIMARY KEY, name TEXT NOT NULL, season INTEGER NOT NULL)",
        "CREATE TABLE club_hosts (club TEXT NOT NULL, key TEXT NOT NULL, PRIMARY KEY (key, club))",
        """CREATE TABLE profiles (
            club TEXT NOT NULL, id TEXT PRIMARY KEY, name TEXT NOT NULL, face INTEGER NOT NULL,
            silks INTEGER NOT NULL, key TEXT
        )""",
        """CREATE TABLE horses (
            club TEXT NOT NULL, stall INTEGER NOT NULL, name TEXT NOT NULL, silks INTEGER NOT NULL,
            PRIMARY KEY (club, stall)
        )""",
        """CREATE TABLE horse_names (
            club TEXT NOT NULL, name TEXT NOT NULL, stall INTEGER NOT NULL, PRIMARY KEY (club, name)
        )""",
        # The last three columns are derived from the game's log, and may be emptied at any time.
        """CREATE TABLE evenings (
            game TEXT PRIMARY KEY, club TEXT NOT NULL, season INTEGER NOT NULL,
            played REAL NOT NULL, host TEXT, meeting INTEGER,
            format INTEGER, step INTEGER, result TEXT
        )""",
        "CREATE INDEX evenings_by_club ON evenings (club, played)",
        """CREATE TABLE credits (
            game TEXT NOT NULL, seat TEXT NOT NULL, profile TEXT, PRIMARY KEY (game, seat)
        )""",
        """CREATE TABLE crowd (
            game TEXT NOT NULL, number INTEGER NOT NULL, step INTEGER NOT NULL,
            event TEXT NOT NULL, command TEXT NOT NULL, PRIMARY KEY (game, number)
        )""",
        # Another process may have closed the betting. Step 0 is an imported sheet's past.
        """CREATE TRIGGER crowd_in_step BEFORE INSERT ON crowd
            WHEN NEW.step > 0 AND NEW.step IS NOT
                (SELECT max(number) FROM steps WHERE game = NEW.game)
            BEGIN SELECT RAISE(ABORT, 'the game has moved on'); END""",
        """CREATE TRIGGER game_deleted AFTER DELETE ON games
            BEGIN
                DELETE FROM evenings WHERE game = OLD.code;
                DELETE FROM crowd WHERE game = OLD.code;
            END""",
        """CREATE TRIGGER evening_deleted AFTER DELETE ON evenings
            BEGIN DELETE FROM credits WHERE game = OLD.game; END""",
    ),
    (
        """CREATE INDEX games_unfinished_first
            ON games (instr(summary, '"phase":"ended"') > 0, updated DESC)""",
    ),
    (
        *schema_clubs.VERSION_4,
        *schema_boards.VERSION_4,
        *traces.VERSION_4,
        *schema_families.VERSION_4,
        *visitors.VERSION_4,
    ),
)
"""Entry n takes the schema from version n to n + 1. Never change one that has been released."""


def data_folder(chosen: Path | None) -> Path:
    return chosen or platformdirs.user_data_path("galoppo", appauthor=False)


def connect(path: Path) -> sqlite3.Connection:
    """Open a connection in autocommit mode, whose commits are on the disk when they return."""
    connection = sqlite3.connect(path, timeout=5, isolation_level=None, check_same_thread=False)
    try:
        connection.execute("PRAGMA synchronous = FULL")
        # A plain sync on macOS stops at the disk's cache.
        connection.execute("PRAGMA fullfsync = ON")
        connection.execute("PRAGMA secure_delete = ON")
    except sqlite3.Error:  # SQLite finds that a file is no database only at the first statement.
        connection.close()
        raise
    return connection


def prepare(folder: Path) -> Path:
    """Create or migrate the database and return its path. A newer one is refused untouched."""
    path = folder / FILE_NAME
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(connect(path)) as connection:
            if _version(connection, path) < len(MIGRATIONS):
                _upgrade(connection, path)
            connection.execute("PRAGMA journal_mode = WAL")
    except (OSError, sqlite3.Error) as error:
        if is_full(error, path):
            raise Refusal("disk_full", path=str(path)) from error
        raise Refusal("data_unusable", path=str(path), cause=str(error)) from error
    return path


def _upgrade(connection: sqlite3.Connection, path: Path) -> None:
    with transaction(connection):
        # The version is read again under the lock, since another process may have upgraded it.
        version = _version(connection, path)
        if 0 < version < len(MIGRATIONS):
            _keep_copy(path, path.with_name(f"database-{version}"))
        migrate(connection, version)
        if 0 < version < 4 <= len(MIGRATIONS):
            traces.note_earlier_deletions(connection)
    if version:
        traces.remove(connection, thorough=True)


def migrate(connection: sqlite3.Connection, version: int) -> None:
    """Bring the schema from this version to the latest."""
    for migration in MIGRATIONS[version:]:
        for statement in migration:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _keep_copy(path: Path, folder: Path) -> None:
    """Copy the database to a folder that the older Galoppo can still open."""
    folder.mkdir(mode=0o700, exist_ok=True)
    partial = folder / "partial"
    partial.unlink(missing_ok=True)
    with closing(connect(path)) as source, closing(connect(partial)) as copy:
        source.backup(copy)
    partial.replace(folder / FILE_NAME)


def _version(connection: sqlite3.Connection, path: Path) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise Refusal("data_newer", path=str(path))
    return version


def existing(chosen: Path | None) -> sqlite3.Connection:
    """Open the database, but never create one, since the folder may have been mistyped."""
    folder = data_folder(chosen)
    if not (folder / FILE_NAME).is_file():
        raise Refusal("no_data", path=str(folder))
    return connect(prepare(folder))


def copy_to(connection: sqlite3.Connection, folder: Path) -> Path:
    """Write a backup, which also works as a data folder. Games can be played meanwhile."""
    path = folder / FILE_NAME
    with writing(path):
        if path.exists():
            raise Refusal("backup_exists", path=str(path))
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with replacing(path) as draft:
        draft.unlink(missing_ok=True)
        # Unlike a copy of the pages, this takes only the rows that exist.
        connection.execute("VACUUM INTO ?", (str(draft),))
        with closing(connect(draft)) as copy:
            copy.execute("DELETE FROM deleted")
    return path
