"""uvicorn's WebSocket protocol, made cheaper in time and memory."""

import asyncio
from collections.abc import Coroutine
from typing import Any, NamedTuple, cast

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from .outbox import Outbox

EXTENSION = "galoppo.queues"


class Queues(NamedTuple):
    """What a socket's scope holds under `EXTENSION`. Only look at `received`: ASGI empties it."""

    outbox: Outbox
    received: asyncio.Queue[Any]


class SocketProtocol(WebSocketsSansIOProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        outbox = Outbox(cast(asyncio.Transport, transport), self.loop)
        super().connection_made(cast(asyncio.Transport, outbox))

    def run_asgi(self) -> Coroutine[Any, Any, None]:
        queues = Queues(cast(Outbox, self.transport), self.queue)
        cast(Scope, self.scope)["extensions"][EXTENSION] = queues
        return super().run_asgi()

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading after every message, but only a backlog calls for that."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True  # so that uvicorn sees no need to pause
            super().send_receive_event_to_app()
            self.read_paused = False

    def start_keepalive(self) -> None:
        """The handshake is over, and its headers would take kilobytes for as long as the socket."""
        self.request.headers.clear()
        self.response.headers.clear()
        super().start_keepalive()
