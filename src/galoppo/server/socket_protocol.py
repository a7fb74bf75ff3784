"""uvicorn's WebSocket protocol, made cheaper in time and memory."""

import asyncio
from typing import Any, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class _BatchingTransport:
    """Holds writes back until the event loop has run everything else that is ready.

    A command's update and its answer then share one system call. The tables of one commit are
    also worked on together, without the kernel emptying the processor's caches between them.
    """

    __slots__ = ("_held", "_loop", "_transport")

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport, self._loop = transport, loop
        self._held: list[bytes] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._held:
            self._loop.call_soon(self._flush)
        self._held.append(data)

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        data = b"".join(self._held)
        self._held.clear()
        if not self._transport.is_closing():
            self._transport.write(data)


class SocketProtocol(WebSocketsSansIOProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        batching = _BatchingTransport(cast(asyncio.Transport, transport), self.loop)
        super().connection_made(cast(asyncio.Transport, batching))

    def start_keepalive(self) -> None:
        """The handshake is over, and its headers would take kilobytes for as long as the socket."""
        self.request.headers.clear()
        self.response.headers.clear()
        super().start_keepalive()
