"""Writing a whole file or none of it, and recognising a full disk."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import SQLITE_FULL, SQLITE_IOERR, Error

from galoppo.rules import Refusal

# SQLite reports only an I/O error when there is no room for its index beside the database.
_INDEX_BYTES = 32 * 1024


def is_full(error: OSError | Error, path: Path | None = None) -> bool:
    if isinstance(error, OSError):
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if code == SQLITE_IOERR and path:
        with suppress(OSError):
            return shutil.disk_usage(path.parent).free < _INDEX_BYTES
    return code == SQLITE_FULL


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write `path` into a refusal that names its cause."""
    try:
        yield
    except (OSError, Error) as error:
        if is_full(error, path):
            raise Refusal("disk_full", path=str(path)) from error
        cause = getattr(error, "strerror", None) or str(error)
        raise Refusal("cannot_write", path=str(path), cause=cause) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path, whose file replaces `path` once it is whole and synced."""
    if path.exists() and not path.is_file():  # A device or a pipe cannot be replaced.
        with writing(path):
            yield path
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".galoppo-{os.getpid()}.part")
    try:
        with writing(path):
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            with suppress(OSError):  # There may be no older file, or no modes on this disk.
                shutil.copymode(target, draft)
            draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
