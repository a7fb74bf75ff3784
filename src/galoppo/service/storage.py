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


# This needs more room than a move does, and leaves nothing behind.
_PROBE: list[Statement] = [
    ("CREATE TABLE probe AS SELECT zeroblob(131072)", ()),
    ("DROP TABLE probe", ()),
]


class Storage(Protocol):
    failing: bool
    """Whether the latest write was refused with `not_saved`."""

    def write(self, statements: Sequence[Statement]) -> Awaitable[None]:
        """Resolves once all the statements are durable, or refuses and stores none."""

    async def read(self, query: Query[T]) -> T:
        """For reads that take long enough to hold up other tables."""

    def read_now(self, query: Query[T]) -> T:
        """For short reads, during which nothing else in the service happens."""


async def can_write(storage: Storage, probe: bool = False) -> bool:
    """Whether writing works. This tries a write only after a failure, or if told to `probe`."""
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
