"""The dated backups in the data folder: making today's, dropping the oldest, and restoring one.

Each is a folder such as `backups/2027-01-31`, which also works as a data folder.
"""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from galoppo.rules import Refusal

from . import backups
from .database import FILE_NAME, connect, copy_to
from .disk import writing

FOLDER = "backups"


def _dated(data: Path) -> list[Path]:
    """List the backups' folders, oldest first."""
    return sorted((data / FOLDER).glob("[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]*/"))


def latest_time(data: Path) -> float:
    """Return when the latest backup was written, or 0 if there is none."""
    files = [folder / FILE_NAME for folder in _dated(data)]
    return max((file.stat().st_mtime for file in files if file.exists()), default=0)


def rotate(data: Path, kept: int, now: datetime) -> None:
    """Make this day's backup unless it exists. Only then delete all but the `kept` latest."""
    database, today = data / FILE_NAME, data / FOLDER / f"{now:%Y-%m-%d}"
    with writing(today):
        for folder in _dated(data):
            if not (folder / FILE_NAME).exists():  # The server was stopped while it wrote this one.
                shutil.rmtree(folder)
        if not today.exists():
            # A backup must not take the room that the games need.
            if shutil.disk_usage(data).free < 2 * database.stat().st_size:
                raise Refusal("disk_full", path=str(today))
            with closing(connect(database)) as connection:
                copy_to(connection, today)
        for folder in _dated(data)[:-kept]:
            shutil.rmtree(folder)


def restore(data: Path, backup: Path) -> Path | None:
    """Replace the database with a backup's, and return the folder that now holds the old one."""
    source, database = backup / FILE_NAME if backup.is_dir() else backup, data / FILE_NAME
    if not source.is_file():
        raise Refusal("no_data", path=str(backup))
    with writing(database):
        data.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".galoppo-", dir=data) as drafts:
            draft = shutil.copyfile(source, Path(drafts, FILE_NAME))
            try:
                backups.check(draft, str(source))
            except sqlite3.DatabaseError as error:
                raise Refusal("not_a_backup", file=str(source)) from error
            aside = None
            if database.exists():
                _require_unused(database)
                aside = data / FOLDER / f"{datetime.now(UTC):%Y-%m-%d-replaced-%H%M%S}"
                aside.mkdir(mode=0o700, parents=True)
                database.rename(aside / FILE_NAME)
            # SQLite would apply the old database's log to the new one.
            for log in (data / f"{FILE_NAME}-wal", data / f"{FILE_NAME}-shm"):
                with suppress(FileNotFoundError):
                    log.rename(aside / log.name) if aside else log.unlink()
            draft.rename(database)
    return aside


def _require_unused(database: Path) -> None:
    """Refuse if another process has the database open. SQLite then cannot change its mode."""
    try:
        with closing(sqlite3.connect(database, timeout=1)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.DatabaseError as error:
        # Any other error means that the file is damaged, which is a good reason to restore.
        if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY:
            raise Refusal("data_in_use", path=str(database.parent)) from error
