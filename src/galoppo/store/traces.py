"""Removing what was deleted from the bytes of the data folder.

SQLite's `secure_delete` overwrites a deleted row. The row can still be in three other places: the
write-ahead log, the copies made before upgrades, and the unused part of a page from which it was
once moved. Triggers note each deletion in the table `deleted` until all three have been cleared.
"""

import logging
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from .disk import is_full
from .writer import file_of, only_writer, transaction

# Only rebuilding a file clears the unused parts of its pages, and every table waits meanwhile.
# A file that is larger than this is rebuilt when the server stops.
QUICK_BYTES = 8 * 2**20

_KEYS = {"games": "code", "boards": "id", "photos": "name", "clubs": "id", "profiles": "id"}
# In an older copy, these columns of other tables refer to a deleted row.
_REFERENCES = {
    "games": [("steps", "game")],
    "profiles": [("credits", "profile")],
    "clubs": [
        (table, "club") for table in ("evenings", "profiles", "horses", "horse_names", "club_hosts")
    ],
}
_REBUILD_OWED = "INSERT INTO deleted VALUES ('', '')"

VERSION_4 = (
    "CREATE TABLE deleted (kind TEXT NOT NULL, key TEXT NOT NULL)",
    *(
        f"""CREATE TRIGGER {table}_noted AFTER DELETE ON {table}
            BEGIN INSERT INTO deleted VALUES ('{table}', OLD.{key}); END"""
        for table, key in _KEYS.items()
    ),
)

_log = logging.getLogger(__name__)


def any_left(connection: sqlite3.Connection) -> bool:
    """True if something has been deleted since `remove` last ran."""
    with suppress(sqlite3.Error):
        return bool(connection.execute("SELECT 1 FROM deleted WHERE kind != '' LIMIT 1").fetchall())
    return False


def remove(connection: sqlite3.Connection, thorough: bool = False) -> bool:
    """Clear the traces of what has been deleted. Only a `thorough` call rebuilds large files.

    False means that a reader or the disk was in the way, and that the call should be repeated.
    """
    try:
        if rows := connection.execute("SELECT rowid, kind, key FROM deleted").fetchall():
            gone = [(kind, key) for _, kind, key in rows if _is_gone(connection, kind, key)]
            rebuilt = [_prune(copy, gone, thorough) for copy in _older_copies(connection)]
            with transaction(connection):
                connection.execute("DELETE FROM deleted WHERE rowid <= ?", (rows[-1][0],))
                connection.execute(_REBUILD_OWED)
            with only_writer(connection):
                if _rebuild(connection, thorough) and all(rebuilt):
                    connection.execute("DELETE FROM deleted WHERE kind = ''")
        return _empty_log(connection)
    except (sqlite3.Error, OSError) as error:
        _log.warning("Could not yet remove the traces of deleted data: %s", error)
        return False


def note_earlier_deletions(connection: sqlite3.Connection) -> None:
    """Note what the older copies hold and this database does not. Earlier releases kept no list."""
    connection.execute(_REBUILD_OWED)
    for path in _older_copies(connection):
        with suppress(sqlite3.Error), closing(sqlite3.connect(path)) as copy:
            for table in _KEYS.keys() & _tables(copy):
                for (key,) in copy.execute(f"SELECT {_KEYS[table]} FROM {table}"):
                    if _is_gone(connection, table, key):
                        connection.execute("INSERT INTO deleted VALUES (?, ?)", (table, key))


def _is_gone(connection: sqlite3.Connection, table: str, key: str) -> bool:
    """True if the row is still deleted. Opening a backup may have brought it back."""
    if table not in _KEYS:
        return False
    query = f"SELECT 1 FROM {table} WHERE {_KEYS[table]} = ?"
    return not connection.execute(query, (key,)).fetchall()


def _older_copies(connection: sqlite3.Connection) -> list[Path]:
    """List the copies made before upgrades, except any that a server has since been run on."""
    path = Path(file_of(connection))
    copies = path.parent.glob(f"database-[0-9]*/{path.name}") if path.name else []
    return [copy for copy in copies if not copy.with_name("owner.key").exists()]


def _tables(connection: sqlite3.Connection) -> set[str]:
    return {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}


def _prune(path: Path, gone: list[tuple[str, str]], thorough: bool) -> bool:
    """Delete the same rows from an older copy. Return false if it must be rebuilt later."""
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as copy:
            tables = _tables(copy)
            copy.execute("PRAGMA secure_delete = ON")
            copy.execute("BEGIN")
            for kind, key in gone:
                for table, column in [*_REFERENCES.get(kind, []), (kind, _KEYS[kind])]:
                    if table in tables:
                        copy.execute(f"DELETE FROM {table} WHERE {column} = ?", (key,))
            copy.execute("COMMIT")
            return _rebuild(copy, thorough)
    except sqlite3.Error as error:
        if is_full(error, path):
            raise
        _log.warning("%s cannot be changed, and may still hold deleted data: %s", path, error)
        return True


def _rebuild(connection: sqlite3.Connection, thorough: bool) -> bool:
    query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    if not thorough and connection.execute(query).fetchall()[0][0] > QUICK_BYTES:
        return False
    connection.execute("VACUUM")
    return True


def _empty_log(connection: sqlite3.Connection) -> bool:
    """Empty the write-ahead log. It waits only briefly for readers, which may be long backups."""
    ((usual,),) = connection.execute("PRAGMA busy_timeout").fetchall()
    connection.execute("PRAGMA busy_timeout = 100")
    try:
        with only_writer(connection):
            return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()[0][0]
    finally:
        connection.execute(f"PRAGMA busy_timeout = {usual}")
