"""Messages on their way to a device. One that stops reading is dropped, and blocks nobody."""

import asyncio
from collections.abc import Generator
from typing import Any

from starlette.types import Message, Receive, Send
from starlette.websockets import WebSocketDisconnect

GONE = (WebSocketDisconnect, OSError, RuntimeError)
"""How a connection ends. `TimeoutError` is an `OSError`."""

_Sending = Generator[Any, None, None]


class Outbox:
    """A socket nearly always has room, and then an ASGI send ends without waiting.

    So a send is started on the spot, as Python 3.12's eager tasks are, and no task is woken for
    each device and message. Messages queue only behind a send that has to wait.
    """

    def __init__(self, send: Send, most_bytes: int) -> None:
        self.deadline = asyncio.timeout(None)
        """Listen within this. It expires when the device falls too far behind."""
        self._send, self._room = send, most_bytes
        self._heaviest = most_bytes // 4  # one huge message is not a backlog
        self._queued: list[str] = []
        self._blocked = self._closed = self._listening = False

    def send(self, text: str) -> None:
        if self._closed:
            return
        if not self._blocked:
            self._advance(self._send({"type": "websocket.send", "text": text}).__await__())
        elif self._room >= 0:
            self._room -= min(len(text), self._heaviest)
            self._queued.append(text)
        else:
            self.close()
            if self._listening:
                self.deadline.reschedule(0)

    async def listen(self, receive: Receive) -> Message:
        """A device is dropped only here, and so never while its command is being stored."""
        if not self._closed:
            self._listening = True
            message = await receive()
            self._listening = False
        if self._closed:
            raise TimeoutError
        return message

    def close(self) -> None:
        self._closed = True
        self._queued.clear()

    def _advance(self, sending: _Sending) -> None:
        """Run a send until it ends or has to wait."""
        try:
            for awaited in sending:  # a future, or `None` for one turn of the loop
                self._blocked = True
                waiting = awaited or asyncio.ensure_future(asyncio.sleep(0))
                waiting.add_done_callback(lambda _: self._resume(sending))
                break
        except GONE:
            pass  # the listener hears of it too, after the messages that have already arrived

    def _resume(self, sending: _Sending) -> None:
        self._blocked = False
        self._advance(sending)
        while self._queued and not self._blocked:
            text = self._queued.pop(0)
            self._room += min(len(text), self._heaviest)
            self.send(text)
