"""Light clients for the server, so that a benchmark leaves the processor to what it measures."""

import asyncio
import json
import urllib.request
from functools import lru_cache

from pydantic_core import from_json
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.serving import HOST, PATIENCE

# Every socket at a table is sent the same update, which is therefore parsed only once.
_parsed = lru_cache(maxsize=1024)(from_json)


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
            elif event.opcode is Opcode.TEXT:
                self._hear(_parsed(bytes(event.data)))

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


def fetch(server, path, body=None, headers=()):
    """Returns the answer's bytes as they were sent, compressed or not."""
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(server.url + path, data, dict(headers))
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(request, timeout=PATIENCE) as answer:
        return answer.read()


def run(main):
    try:
        import uvloop
    except ImportError:
        return asyncio.run(main)
    return uvloop.run(main)
