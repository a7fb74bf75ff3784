"""Bytes on their way to a device. One that stops reading is cut off, and blocks nobody."""

import asyncio
from functools import lru_cache
from math import inf
from typing import Any
from weakref import WeakKeyDictionary

from websockets.frames import Frame, Opcode


@lru_cache(maxsize=2048)
def _header(size: int) -> bytes:
    frame = Frame(Opcode.TEXT, bytes(size)).serialize(mask=False)
    return frame[: len(frame) - size]


@lru_cache(maxsize=1)
def _frame(text: str) -> bytes:
    """A table sends the same text to each of its devices in turn. Nothing is compressed."""
    data = text.encode()
    return _header(len(data)) + data


# For each event loop, the outboxes that hold something. One callback flushes them all.
_DUE: "WeakKeyDictionary[asyncio.AbstractEventLoop, list[Outbox]]" = WeakKeyDictionary()


def _flush_all(due: "list[Outbox]") -> None:
    outboxes = due.copy()
    due.clear()
    for outbox in outboxes:
        outbox.flush()


class Outbox:
    """A WebSocket's transport. It holds writes until the event loop has run all else that is ready.

    A command's update and its answer then share one system call.
    """

    __slots__ = ("_due", "_held", "_loop", "_transport", "_unread", "most_unread")

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport, self._loop, self._due = transport, loop, _DUE.setdefault(loop, [])
        self._held = b""
        self._unread, self.most_unread = 0.0, inf

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def send(self, text: str) -> None:
        """Unlike an ASGI send it never waits, so a table needs no task for each device."""
        self.write(_frame(text))

    def write(self, data: bytes) -> None:
        if not self._held:
            if not self._due:
                self._loop.call_soon(_flush_all, self._due)
            self._due.append(self)
        self._held += data

    def close(self) -> None:
        self.flush()
        if not self._transport.is_closing() and self._transport.get_write_buffer_size():
            self._transport.abort()  # a close would wait for ever for a device that never reads
        self._transport.close()

    def flush(self) -> None:
        data, self._held, transport = self._held, b"", self._transport
        if transport.is_closing():
            return
        if waiting := transport.get_write_buffer_size():
            # Only what queues behind something else counts: one huge message is not a backlog.
            self._unread = min(self._unread, waiting) + min(len(data), self.most_unread / 4)
            if self._unread > self.most_unread:
                transport.abort()
                return
        else:
            self._unread = 0
        transport.write(data)
