"""Light clients for the server, so that a benchmark leaves the processor to what it measures."""

import asyncio
import gc
import json
from contextlib import closing
from functools import lru_cache
from http.client import HTTPConnection

from pydantic_core import from_json
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.serving import HOST, PATIENCE

# Every socket at a table is sent the same update, which is therefore parsed only once.
_parsed = lru_cache(maxsize=1024)(from_json)
# No benchmark reads these messages, and the first is the longest that a table sends.
_UNREAD = tuple(f'"type":"{kind}"}}'.encode() for kind in ("suggestions", "stakes", "pong"))


class Wire(asyncio.Protocol):
    """A WebSocket that calls `hear` with each message, and with `None` if the server closes it."""

    def __init__(self, server, hear):
        self.bytes_heard, self._hear = 0, hear
        self._socket = ClientProtocol(parse_uri(server.socket_url), max_size=None)
        self._opened = asyncio.Event()

    @classmethod
    async def open(cls, server, hear, source=HOST):
        """`source` is the loopback address that the server sees."""
        _, wire = await asyncio.get_running_loop().create_connection(
            lambda: cls(server, hear), HOST, server.port, local_addr=(source, 0)
        )
        await asyncio.wait_for(wire._opened.wait(), PATIENCE)
        return wire

    def connection_made(self, transport):
        self._transport = transport
        self._socket.send_request(self._socket.connect())
        self._flush()

    def data_received(self, data):
        self.bytes_heard += len(data)
        self._socket.receive_data(data)
        self._flush()
        for event in self._socket.events_received():
            if not isinstance(event, Frame):
                self._opened.set()
            elif event.opcode is Opcode.TEXT and not (text := bytes(event.data)).endswith(_UNREAD):
                self._hear(_parsed(text))

    def connection_lost(self, error):
        self._hear(None)

    def send(self, message):
        if not (self._transport.is_closing() or self._socket.close_rcvd):
            self._socket.send_text(json.dumps(message).encode())
            self._flush()

    def close(self):
        self._hear = lambda _: None
        self._transport.close()

    def _flush(self):
        if data := b"".join(self._socket.data_to_send()):
            self._transport.write(data)


def fetch(server, path, body=None, headers=(), source=HOST):
    """Posts `body`, as JSON unless it is bytes. Returns the answer's bytes, compressed or not."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    with closing(HTTPConnection(HOST, server.port, PATIENCE, (source, 0))) as connection:
        connection.request("GET" if data is None else "POST", path, data, dict(headers))
        answer = connection.getresponse()
        if answer.status >= 400:
            raise ConnectionError(f"{path} was refused: {answer.read().decode()}")
        return answer.read()


def run(main):
    gc.disable()  # A pause in this process would be counted as the server's.
    try:
        import uvloop
    except ImportError:
        return asyncio.run(main)
    return uvloop.run(main)
