"""How the service reaches the database."""

import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Protocol, TypeVar

from galoppo.rules import Refusal
from galoppo.store import traces
from galoppo.store.writer import Statement, commit

T = TypeVar("T")
Query = Callable[[sqlite3.Connection], T]


# This trial write needs more room than a move does, and leaves nothing behind.
_PROBE: list[Statement] = [
    ("CREATE TABLE probe AS SELECT zeroblob(131072)", ()),
    ("DROP TABLE probe", ()),
]


class Storage(Protocol):
    failing: bool
    """This is true if the latest write was refused with `not_saved`."""

    def write(self, statements: Sequence[Statement]) -> Awaitable[None]:
        """Store all the statements durably, or refuse and store none."""

    async def read(self, query: Query[T]) -> T:
        """Run a long read without making any table wait."""

    def read_now(self, query: Query[T]) -> T:
        """Run a short read at once. Nothing else in the service happens meanwhile."""


async def can_write(storage: Storage, probe: bool = False) -> bool:
    """Return whether writing works. It tries a write only after a failure, or with `probe`."""
    if probe or storage.failing:
        with suppress(Refusal):
            await storage.write(_PROBE)
    return not storage.failing


class InlineStorage:
    """Does everything on the event loop, over one connection that the caller opens and closes."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection, self.failing = connection, False

    async def write(self, statements: Sequence[Statement]) -> None:
        try:
            commit(self.connection, statements)
        except Refusal as refusal:
            self.failing = refusal.code == "not_saved"
            raise
        self.failing = False
        if traces.any_left(self.connection):
            traces.remove(self.connection, thorough=True)

    async def read(self, query: Query[T]) -> T:
        return query(self.connection)

    def read_now(self, query: Query[T]) -> T:
        return query(self.connection)
