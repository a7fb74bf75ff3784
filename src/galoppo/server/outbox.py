"""Messages waiting for a device. One that stops reading is dropped, and blocks nobody."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from starlette.types import Message, Receive, Send
from starlette.websockets import WebSocketDisconnect

GONE = (WebSocketDisconnect, OSError, RuntimeError)
"""How a connection ends. `TimeoutError` is an `OSError`."""


class Outbox:
    def __init__(self, send: Send, most_bytes: int) -> None:
        self._send, self._room = send, most_bytes
        self._heaviest = most_bytes // 4  # one huge message is not a backlog
        self._texts: deque[str] = deque()
        self._loop = asyncio.get_running_loop()
        self._arrival: asyncio.Future[None] = self._loop.create_future()
        self._deadline = asyncio.timeout(None)
        self._dropped = self._listening = False

    def send(self, text: str) -> None:
        if self._dropped:
            return
        if self._room < 0:
            self._dropped = True
            self._texts.clear()
            if self._listening:
                self._deadline.reschedule(0)
            return
        self._room -= min(len(text), self._heaviest)
        self._texts.append(text)
        if not self._arrival.done():
            self._arrival.set_result(None)

    async def listen(self, receive: Receive) -> Message:
        """A device is dropped only here, and so never while its command is being stored."""
        if not self._dropped:
            self._listening = True
            message = await receive()
            self._listening = False
        if self._dropped:
            raise TimeoutError
        return message

    @asynccontextmanager
    async def delivering(self) -> AsyncIterator[None]:
        """The block ends with `TimeoutError` if the device falls too far behind."""
        async with self._deadline:
            courier = asyncio.create_task(self._deliver())
            try:
                yield
            finally:
                courier.cancel()

    async def _deliver(self) -> None:
        with suppress(*GONE):
            while True:
                while self._texts:
                    text = self._texts.popleft()
                    self._room += min(len(text), self._heaviest)
                    await self._send({"type": "websocket.send", "text": text})
                self._arrival = self._loop.create_future()
                await self._arrival
