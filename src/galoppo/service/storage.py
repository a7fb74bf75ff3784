"""How the service reaches the database."""

import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol, TypeVar

from galoppo.store.writer import Statement, commit

T = TypeVar("T")
Query = Callable[[sqlite3.Connection], T]


class Storage(Protocol):
    def write(self, statements: Sequence[Statement]) -> Awaitable[None]:
        """Resolves once all the statements are durable, or refuses and stores none."""

    async def read(self, query: Query[T]) -> T:
        """For reads that take long enough to hold up other tables."""

    def read_now(self, query: Query[T]) -> T:
        """For short reads, during which nothing else in the service happens."""


class InlineStorage:
    """Does everything on the event loop, over one connection that the caller opens and closes."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    async def write(self, statements: Sequence[Statement]) -> None:
        commit(self.connection, statements)

    async def read(self, query: Query[T]) -> T:
        return query(self.connection)

    def read_now(self, query: Query[T]) -> T:
        return query(self.connection)
