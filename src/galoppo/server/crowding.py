"""Making room for a new connection, so that no address can keep the others out by holding many."""

import asyncio
from collections import Counter
from typing import Any

from uvicorn.protocols.http.h11_impl import H11Protocol

from .limits import counted_address
from .socket_protocol import SocketProtocol


def page_protocol(most: int) -> type[H11Protocol]:
    """uvicorn's HTTP protocol, with which every connection begins, keeping at most `most` open."""

    class PageProtocol(H11Protocol):
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            if len(self.connections) > most:
                _make_room(self, most)

    return PageProtocol


def _make_room(newcomer: H11Protocol, most: int) -> None:
    """Cut the spare connections of the addresses that hold most, idle ones first.

    Open WebSockets have limits of their own, and are never cut.
    """
    present: list[Any] = [each for each in newcomer.connections if not each.transport.is_closing()]
    if len(present) <= most:
        return
    spare = {
        each: counted_address(each.client[0] if each.client else "")
        for each in present
        if not isinstance(each, SocketProtocol) or each.close_sent
    }
    held = Counter(spare.values())
    order = sorted(spare, key=lambda each: (-held[spare[each]], each is newcomer, _is_busy(each)))
    # More than the excess, so that a flood does not have every connection looked through each time.
    for each in order[: len(present) - most + most // 20]:
        each.transport.abort()


def _is_busy(connection: object) -> bool:
    cycle = connection.cycle if isinstance(connection, H11Protocol) else None
    return cycle is not None and not cycle.response_complete
