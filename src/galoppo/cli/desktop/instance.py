"""One app for each folder of saved games, on whichever port is free."""

import socket
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from urllib.parse import urlsplit

from filelock import FileLock, Timeout

from galoppo.rules import Refusal
from galoppo.server import addresses

PATIENCE = 40  # An app that is still starting or closing is given this many seconds.
_LOCK, _ADDRESS = "app.lock", "app.address"


@contextmanager
def claim(folder: Path) -> Iterator[str | None]:
    """Yield the address of the app that is already open, or None if this one should serve.

    The system frees the lock however a process ends, so a crash leaves nothing in the way.
    """
    lock, deadline = FileLock(folder / _LOCK), time.monotonic() + PATIENCE
    while not _acquired(lock):
        if address := _answering(folder):
            yield address
            return
        if time.monotonic() > deadline:
            raise Refusal("app_stuck")
        time.sleep(0.2)
    try:
        (folder / _ADDRESS).unlink(missing_ok=True)
        yield None
    finally:
        lock.release()


def publish(folder: Path, address: str) -> None:
    """Tell later double-clicks where this app is. On a full disk it must still open."""
    with suppress(OSError):
        (folder / _ADDRESS).write_text(address, "utf-8")


def _acquired(lock: FileLock) -> bool:
    try:
        lock.acquire(blocking=False)
    except Timeout:
        return False
    return True


def _answering(folder: Path) -> str | None:
    with suppress(OSError, HTTPException, ValueError):
        address = (folder / _ADDRESS).read_text("utf-8")
        if address.endswith("/"):  # Otherwise the file is still being written.
            with closing(HTTPConnection(urlsplit(address).netloc, timeout=5)) as connection:
                connection.request("GET", "/healthz")
                return (
                    address if connection.getresponse().read(16) in (b"ok", b"not_saved") else None
                )
    return None


def listen_anywhere(host: str) -> socket.socket:
    """Listen on a usual port if possible, since browsers remember their seats by address."""
    for port in addresses.usual_ports():
        with suppress(Refusal):  # The port is taken, or Windows has reserved it.
            return addresses.listen(host, port)
    return addresses.listen(host, 0)
